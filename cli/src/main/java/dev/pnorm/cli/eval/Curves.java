package dev.pnorm.cli.eval;

import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.VectorGraphicsEncoder.VectorGraphicsFormat;
import org.knowm.xchart.XYChart;

/** Draws precision against recall, interpolated at eleven points and averaged over the queries. */
public final class Curves {
    private static final int TENTHS = 10;

    private Curves() {}

    /** Writes an SVG file with a curve for each run. */
    public static void write(List<Run> runs, Path file) throws IOException {
        System.setProperty("java.awt.headless", "true");
        XYChart chart = new XYChart(760, 440);
        chart.setXAxisTitle("recall");
        chart.setYAxisTitle("precision");
        chart.getStyler().setYAxisMin(0.0).setChartBackgroundColor(Color.WHITE).setLegendBorderColor(Color.WHITE);
        double[] recalls = IntStream.rangeClosed(0, TENTHS)
                .mapToDouble(tenths -> (double) tenths / TENTHS)
                .toArray();
        for (Run run : runs) {
            double[] precisions = IntStream.rangeClosed(0, TENTHS)
                    .mapToDouble(tenths -> run.mean(new Measure("", ranking -> ranking.interpolatedPrecision(tenths))))
                    .toArray();
            chart.addSeries(run.name(), recalls, precisions);
        }
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        VectorGraphicsEncoder.saveVectorGraphic(chart, svg, VectorGraphicsFormat.SVG);
        Files.write(file, svg.toByteArray());
    }
}
