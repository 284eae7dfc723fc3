package dev.turnfmt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.baton.BatonCommand;
import dev.turnfmt.cli.daemon.DaemonCommand;
import dev.turnfmt.cli.demo.DemoCommand;
import dev.turnfmt.cli.format.FormatCommand;
import dev.turnfmt.cli.history.LogCommand;
import dev.turnfmt.cli.history.PauseCommand;
import dev.turnfmt.cli.history.ResumeCommand;
import dev.turnfmt.cli.history.UndoCommand;
import dev.turnfmt.cli.hook.HookCommand;
import dev.turnfmt.cli.install.InstallCommand;
import dev.turnfmt.cli.install.UninstallCommand;
import dev.turnfmt.cli.plugins.PluginsCommand;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.serve.ServeCommand;
import dev.turnfmt.cli.setup.DoctorCommand;
import dev.turnfmt.cli.setup.ExplainCommand;
import dev.turnfmt.cli.setup.InitCommand;
import dev.turnfmt.cli.trust.TrustCommand;
import dev.turnfmt.platform.Visible;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Lists the commands. Each has a public constructor that takes the {@link Invocation}. */
@Command(
    name = "turnfmt",
    description = "Formats and lints the files that a coding agent touches, once per turn.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      DemoCommand.class,
      InitCommand.class,
      FormatCommand.class,
      LogCommand.class,
      UndoCommand.class,
      PauseCommand.class,
      ResumeCommand.class,
      ExplainCommand.class,
      DoctorCommand.class,
      TrustCommand.class,
      InstallCommand.class,
      UninstallCommand.class,
      BatonCommand.class,
      ServeCommand.class,
      HookCommand.class,
      DaemonCommand.class,
      PluginsCommand.class,
      CompletionCommand.class,
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Fine.",
      "1:A formatter failed, a linter found errors, --check found changes, or undo left a file.",
      "2:Wrong usage or config, or a refusal."
    },
    footer = "%nStart with 'turnfmt demo'. 'turnfmt COMMAND --help' explains a command.")
final class RootCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  static int execute(Invocation invocation, String[] args) {
    // Shared loaders ask this whenever their host starts, so it does not wait for the parser.
    if (List.of(args).equals(List.of("home"))) {
      invocation.out().println(invocation.installation().directory());
      return ExitCode.OK;
    }
    Ansi colours = invocation.outStyle().coloured() ? Ansi.ON : Ansi.OFF;
    CommandLine parser =
        new CommandLine(new RootCommand(), new CommandFactory(invocation))
            .setOut(new PrintWriter(invocation.out(), true, UTF_8))
            .setErr(new PrintWriter(invocation.err(), true, UTF_8))
            .setColorScheme(CommandLine.Help.defaultColorScheme(colours))
            .setExpandAtFiles(false) // @scope/index.ts is a path
            .setParameterExceptionHandler((e, unused) -> explainUsage(e))
            .setExecutionExceptionHandler((e, command, parsed) -> ExitCode.explain(e, invocation));
    parser.getCommandSpec().version(Installation.nameAndVersion());
    return parser.setExecutionStrategy(parsed -> runOrList(parsed, invocation)).execute(args);
  }

  /** A command that only groups others lists them when none is named. */
  private static int runOrList(ParseResult parsed, Invocation invocation) {
    List<CommandLine> named = parsed.asCommandLineList();
    CommandLine last = named.get(named.size() - 1);
    boolean asksForHelp =
        named.stream()
            .anyMatch(
                command -> command.isUsageHelpRequested() || command.isVersionHelpRequested());
    if (asksForHelp || last.getSubcommands().isEmpty()) {
      return new CommandLine.RunLast().execute(parsed);
    }
    last.usage(last.getErr(), invocation.errStyle().coloured() ? Ansi.ON : Ansi.OFF);
    return ExitCode.REFUSED;
  }

  private static int explainUsage(ParameterException mistake) {
    CommandLine command = mistake.getCommandLine();
    PrintWriter err = command.getErr();
    err.println("turnfmt: " + Visible.entry(String.valueOf(mistake.getMessage())));
    UnmatchedArgumentException.printSuggestions(mistake, err);
    err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.REFUSED;
  }

  private record CommandFactory(Invocation invocation) implements CommandLine.IFactory {
    @Override
    public <K> K create(Class<K> type) throws Exception {
      try {
        return type.getConstructor(Invocation.class).newInstance(invocation);
      } catch (NoSuchMethodException notACommand) {
        return CommandLine.defaultFactory().create(type);
      }
    }
  }
}
