package dev.pnorm.testing;

import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.eval.Evaluator;
import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.Lowering;
import dev.pnorm.eval.Program;
import dev.pnorm.eval.Tile;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Hands the columns t0, t1, … to an {@link Evaluator}, each time in a form of {@link Tile} chosen at random. */
public record Forms(Map<String, float[]> columns, float factor, Random random) implements Inputs {
    /** Compiles a query so that term tN reads slot N. */
    public static Program compile(Query query, Model model) {
        Lowering.Slots slots =
                (field, leaf) -> Integer.parseInt(((Query.Term) leaf).text().substring(1));
        return Program.compile(Lowering.lower(query, slots), model);
    }

    @Override
    public void load(int slot, boolean negated, Tile tile) {
        float[] column = columns.get("t" + slot);
        // What lies beyond the weights must not matter.
        Arrays.fill(tile.values(), 0, column.length + 32, Float.NaN);
        int form = random.nextInt(4);
        if (form == 0 && IntStream.range(0, column.length).allMatch(i -> column[i] == column[0])) {
            tile.constant(column[0], factor);
        } else if (form <= 1) {
            int count = 0;
            for (int i = 0; i < column.length; i++) {
                if (column[i] != 0) {
                    tile.lanes()[count] = i;
                    tile.values()[count++] = column[i];
                }
            }
            tile.sparse(count, factor);
        } else if (form == 2) {
            System.arraycopy(column, 0, tile.values(), 0, column.length);
            tile.filled(factor);
        } else {
            int offset = random.nextInt(20);
            float[] array = new float[offset + column.length + random.nextInt(3) * 9];
            Arrays.fill(array, Float.NaN);
            System.arraycopy(column, 0, array, offset, column.length);
            tile.dense(array, offset, factor);
        }
    }
}
