package dev.pnorm.cli;

import dev.pnorm.Model;
import dev.pnorm.cli.eval.EvalCommand;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The pnorm command: its subcommands, and the exit status of each kind of failure. */
@Command(
        name = "pnorm",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        description = "Ranks documents by how well they satisfy a Boolean query.",
        subcommands = {
            SearchCommand.class,
            IndexCommand.class,
            EvalCommand.class,
            InfoCommand.class,
            CommandLine.HelpCommand.class
        })
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;

    private static final String EXAMPLES = """

            Examples:
              pnorm search records.csv '(jazz OR blues) AND^3 live'
              pnorm index records.csv --out records.pnorm
              pnorm search records.pnorm --queries queries.tsv -k 1000 --format trec
              pnorm search --help

            Exit status: 0 on success, even with no hits; 2 for a bad call, query or file; 1 otherwise.""";

    private final Console console;

    private Main(Console console) {
        this.console = console;
    }

    /** Runs the command and ends the process with its status. */
    public static void main(String[] args) {
        System.exit(run(Console.ofProcess(), args));
    }

    /** Runs the command and returns its exit status. */
    public static int run(Console console, String... args) {
        CommandLine command = new CommandLine(new Main(console))
                .addSubcommand("completion", completion())
                .registerConverter(Model.class, converter(Model::parse))
                .registerConverter(Charset.class, converter(SourceOptions::charset))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(console.ansi()))
                .setOut(console.out())
                .setErr(console.err())
                .setParameterExceptionHandler((e, arguments) -> badCall(console, e))
                .setExecutionExceptionHandler((e, line, parsed) -> failure(console, e));
        command.getCommandSpec().usageMessage().footer(EXAMPLES);
        if (args.length == 0) {
            command.usage(console.err(), command.getColorScheme());
            return BAD_INPUT;
        }
        try {
            int status = command.execute(withQueryLast(args));
            console.flush();
            return status;
        } catch (UncheckedIOException e) {
            return failure(console, e);
        } catch (OutOfMemoryError e) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            console.error("out of memory at " + megabytes + " MB; allow more, as in JAVA_OPTS=-Xmx16g");
            return FAILED;
        }
    }

    /** Returns where subcommands write. */
    public Console console() {
        return console;
    }

    private static CommandLine completion() {
        CommandLine completion = new CommandLine(new AutoComplete.GenerateCompletion());
        completion
                .getCommandSpec()
                .name("completion")
                .usageMessage()
                .description("Prints tab completion for bash and zsh: source <(pnorm completion)");
        return completion;
    }

    /** A query such as "-kids movies" would be taken for options, so it goes after "--". */
    private static String[] withQueryLast(String[] args) {
        List<String> moved = new ArrayList<>(List.of(args));
        for (int i = 0; i < args.length && !args[i].equals("--"); i++) {
            if (args[i].startsWith("-") && !args[i].startsWith("--") && args[i].contains(" ")) {
                moved.addAll(List.of("--", moved.remove(i)));
                break;
            }
        }
        return moved.toArray(String[]::new);
    }

    private static <T> ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    private static int badCall(Console console, ParameterException e) {
        String advice = "see " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            advice = "did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?";
        }
        console.error(e.getMessage() + "; " + advice);
        return BAD_INPUT;
    }

    private static int failure(Console console, Exception e) {
        if (e instanceof Console.ClosedPipe) {
            return 0;
        }
        Throwable cause = e instanceof UncheckedIOException ? Objects.requireNonNull(e.getCause()) : e;
        boolean explained = cause instanceof IllegalArgumentException || cause instanceof IOException;
        console.error(explained ? String.valueOf(cause.getMessage()) : "internal error: " + cause);
        if (cause instanceof BadQuery query) {
            query.caret().forEach(console.err()::println);
        } else if (!explained) {
            cause.printStackTrace(console.err());
        }
        return cause instanceof IllegalArgumentException ? BAD_INPUT : FAILED;
    }

    /** Takes the version from the jar. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"pnorm " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
