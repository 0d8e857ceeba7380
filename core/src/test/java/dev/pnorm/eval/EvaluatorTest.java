package dev.pnorm.eval;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.kernel.ScalarKernels;
import dev.pnorm.testing.Forms;
import dev.pnorm.testing.RandomQueries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The promises that pruning rests on. */
class EvaluatorTest {
    private final Evaluator evaluator = new Evaluator();

    @Test
    void allFormsOfATileGiveTheSameBits() {
        for (int seed = 0; seed < 2000; seed++) {
            RandomQueries random = new RandomQueries(seed, 10);
            Query query = random.query(1 + seed % 3);
            Program program = Forms.compile(query, random.model());
            int lanes = 1 + seed % 70;
            Map<String, float[]> columns = random.columns(lanes);
            Arrays.fill(columns.get("t0"), random.weight());
            float factor = random.weight();
            Inputs dense = (slot, negated, tile) -> tile.dense(columns.get("t" + slot), 0, factor);
            Inputs anyForm = new Forms(columns, factor, random.random());
            assertArrayEquals(run(program, dense, lanes), run(program, anyForm, lanes), query::toString);
        }
    }

    /** Each lane moves one weight of the lane before it by a few ulps in the good direction. */
    @Test
    void noScoreFallsWhenAWeightRises() {
        int lanes = 512;
        for (int seed = 0; seed < 1500; seed++) {
            RandomQueries random = new RandomQueries(seed, 4);
            float[][] columns = new float[8][lanes];
            for (float[] column : columns) {
                column[0] = Math.abs(random.weight());
            }
            for (int i = 1; i < lanes; i++) {
                int moved = random.random().nextInt(columns.length);
                for (int c = 0; c < columns.length; c++) {
                    float step = c == moved ? Math.ulp(columns[c][i - 1]) * (c % 2 == 0 ? 1 : -1) : 0;
                    columns[c][i] = Math.max(0, Math.min(1, columns[c][i - 1] + step * (1 + seed % 3)));
                }
            }
            Query query = random.query(1 + seed % 3);
            Inputs inputs = (slot, negated, tile) -> tile.dense(columns[2 * slot + (negated ? 1 : 0)], 0, 1);
            float[] scores = run(Forms.compile(query, random.model()), inputs, lanes);
            for (int i = 1; i < lanes; i++) {
                assertTrue(scores[i] >= scores[i - 1], query::toString);
            }
        }
    }

    @Test
    void leavesAreLoadedInOrderAndKnowWhetherTheyAreNegated() {
        List<String> loads = new ArrayList<>();
        Inputs inputs = (slot, negated, tile) -> {
            loads.add((negated ? "-" : "+") + slot);
            tile.constant(0, 1);
        };
        run(Forms.compile(Query.parse("t0 AND NOT (t1 OR NOT (t2 AND NOT t3))"), Model.PNORM), inputs, 1);
        assertEquals(List.of("+0", "-1", "+2", "-3"), loads);
    }

    private float[] run(Program program, Inputs inputs, int lanes) {
        float[] out = new float[lanes];
        evaluator.evaluate(program, ScalarKernels.INSTANCE, inputs, lanes, out, 0);
        return out;
    }
}
