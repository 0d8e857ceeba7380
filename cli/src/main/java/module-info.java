import org.jspecify.annotations.NullMarked;

/** The pnorm command. */
@NullMarked
module dev.pnorm.cli {
    requires static org.jspecify;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires dev.pnorm.text;
    requires info.picocli;
    requires me.tongfei.progressbar;
    requires org.knowm.xchart;
    requires commons.math3;
    requires java.desktop;
    requires org.jline.terminal;

    opens dev.pnorm.cli.eval to
            info.picocli;
    opens dev.pnorm.cli to
            info.picocli;
}
