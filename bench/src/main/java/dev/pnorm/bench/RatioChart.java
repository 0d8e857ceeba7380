package dev.pnorm.bench;

import java.awt.Color;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.VectorGraphicsEncoder.VectorGraphicsFormat;
import org.knowm.xchart.style.Styler;

/** Draws a run's ratios as bars: a group for each case, a colour for each baseline. */
final class RatioChart {
    /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
    private static final Color[] COLOURS = {
        new Color(0x0072B2), new Color(0xE69F00), new Color(0x009E73), new Color(0xCC79A7), new Color(0x56B4E9)
    };

    private RatioChart() {}

    static void write(String title, List<Report.Row> rows, Path file) throws IOException {
        List<String> cases = rows.stream().map(Report.Row::caseName).distinct().toList();
        CategoryChart chart = new CategoryChart(Math.max(720, 160 + 26 * rows.size()), 380);
        chart.setTitle(title);
        chart.setYAxisTitle("pnorm is this many times as fast");
        chart.getStyler()
                .setLabelsVisible(true)
                .setLabelsPosition(0.5)
                .setPlotGridVerticalLinesVisible(false)
                .setYAxisMin(0.0)
                .setXAxisLabelRotation(cases.size() > 8 ? 45 : 0)
                .setDecimalPattern("0.#")
                .setSeriesColors(COLOURS)
                .setChartBackgroundColor(Color.WHITE)
                .setLegendBorderColor(Color.WHITE)
                .setLegendPosition(Styler.LegendPosition.OutsideS)
                .setLegendLayout(Styler.LegendLayout.Horizontal);
        for (String baseline :
                rows.stream().map(Report.Row::baseline).distinct().toList()) {
            List<Double> ratios = new ArrayList<>();
            for (String caseName : cases) {
                ratios.add(rows.stream()
                        .filter(row -> row.caseName().equals(caseName)
                                && row.baseline().equals(baseline))
                        .mapToDouble(Report.Row::ratio)
                        .findFirst()
                        .orElse(Double.NaN));
            }
            chart.addSeries("against " + baseline, cases, ratios);
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            VectorGraphicsEncoder.saveVectorGraphic(chart, out, VectorGraphicsFormat.SVG);
        }
    }
}
