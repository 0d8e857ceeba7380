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
    requires org.jline.terminal;

    opens dev.pnorm.cli to
            info.picocli;
}
