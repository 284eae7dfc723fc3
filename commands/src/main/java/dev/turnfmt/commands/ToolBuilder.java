package dev.turnfmt.commands;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.commands.CommandTool.Input;
import dev.turnfmt.commands.CommandTool.Older;
import dev.turnfmt.commands.CommandTool.Parser;
import dev.turnfmt.commands.CommandTool.Quirk;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Describes a {@link CommandTool}. It needs one of {@link #stdin}, {@link #check} and {@link
 * #batch}.
 */
public final class ToolBuilder {
  private final String id;
  private Program program;
  private FileTypes types = FileTypes.ANY;
  private @Nullable Input input;
  private List<String> arguments = List.of();
  private BiFunction<Command, Path, Command> perFile = (command, file) -> command;
  private boolean anyEncoding;
  private boolean removesCode;
  private boolean secondPass;
  private Optional<Survey> survey = Optional.empty();
  private List<String> refused = List.of();
  private int findingsExit = 1;
  private Optional<Duration> deadline = Optional.empty();
  private final Map<String, UnaryOperator<ToolBuilder>> changesBefore = new LinkedHashMap<>();
  private BiPredicate<Source, CommandResult> ignored = (source, result) -> false;
  private final List<String> unknownType = new ArrayList<>();
  private final Map<String, String> lacks = new LinkedHashMap<>();
  private Optional<String> noise = Optional.empty();
  private boolean verbatim;
  private boolean shapesSingleRuns;
  private Quirk quirk = (installation, source, context, usual) -> usual.run();
  private Function<Folder, List<Evidence>> evidence = folder -> List.of();

  ToolBuilder(String id, Program program) {
    this.id = id;
    this.program = program;
  }

  /** Changes how its program is found, or asked for its version. */
  public ToolBuilder program(UnaryOperator<Program> change) {
    program = change.apply(program);
    return this;
  }

  /** Gives it a deadline in place of {@code commandTimeoutMs}. */
  public ToolBuilder deadline(Duration deadline) {
    this.deadline = Optional.of(deadline);
    return this;
  }

  /** Keeps it to files of these types. */
  public ToolBuilder files(FileTypes types) {
    this.types = types;
    return this;
  }

  /**
   * Runs it for each file with the content on stdin; {@code {path}} stands for the file. As it
   * writes nothing itself, it cannot touch another file or lose a concurrent edit.
   */
  public ToolBuilder stdin(List<String> arguments) {
    return taking(Input.STDIN, arguments);
  }

  /** Takes the arguments with spaces between them. A path in place of one is not split. */
  public ToolBuilder stdin(String arguments) {
    return stdin(List.of(arguments.split(" ")));
  }

  /** Runs it for each file with the path appended, if it cannot take content. It only prints. */
  public ToolBuilder check(String arguments) {
    return check(arguments.isEmpty() ? List.of() : List.of(arguments.split(" ")));
  }

  public ToolBuilder check(List<String> arguments) {
    return taking(Input.ONE_PATH, arguments);
  }

  /** Runs it once with all paths appended. A formatter rewrites them in place. */
  public ToolBuilder batch(List<String> arguments) {
    return taking(Input.ALL_PATHS, arguments);
  }

  private ToolBuilder taking(Input input, List<String> arguments) {
    this.input = input;
    this.arguments = List.copyOf(arguments);
    return this;
  }

  /** Lets many files share one run that only reads them. */
  public ToolBuilder survey(Survey survey) {
    this.survey = Optional.of(survey);
    return this;
  }

  /**
   * Says how the tool differs before a version. Changes add up, so name the later version first.
   */
  public ToolBuilder before(String version, UnaryOperator<ToolBuilder> change) {
    changesBefore.put(version, change);
    return this;
  }

  /**
   * Names its flags that a user's {@code args} must not hold, as they write files or change what is
   * printed. The usual long ones, such as {@code --write}, are refused anyway.
   */
  public ToolBuilder refusing(String flags) {
    refused = List.of(flags.split(" "));
    return this;
  }

  /** Gives a linter's exit code for findings, if it is not 1. */
  public ToolBuilder findingsExit(int exitCode) {
    findingsExit = exitCode;
    return this;
  }

  /** Makes a settle repeat it until the file is stable. */
  public ToolBuilder needsSecondPass() {
    secondPass = true;
    return this;
  }

  /**
   * Adapts the run for a file, by arguments or variables. Files share a survey where it comes out
   * the same.
   */
  public ToolBuilder perFile(BiFunction<Command, Path, Command> change) {
    shapesSingleRuns = true;
    BiFunction<Command, Path, Command> earlier = perFile;
    perFile = (command, file) -> change.apply(earlier.apply(command, file), file);
    return this;
  }

  /** Sets a variable for each run for one file. */
  public ToolBuilder variable(String name, String value) {
    return perFile((command, file) -> command.withVariable(name, value));
  }

  /** Gives it content that is not UTF-8, too. */
  public ToolBuilder anyEncoding() {
    anyEncoding = true;
    return this;
  }

  /** Makes it wait for a settle. */
  public ToolBuilder removesCode() {
    removesCode = true;
    return this;
  }

  /** Takes a successful run that says this on stderr to mean that its settings skip the file. */
  public ToolBuilder ignoredIf(String remark) {
    return ignoredIf((source, result) -> result.stderr().contains(remark));
  }

  public ToolBuilder ignoredIf(BiPredicate<Source, CommandResult> sign) {
    shapesSingleRuns = true;
    ignored = ignored.or(sign);
    return this;
  }

  /**
   * Takes a failed run that says this on stderr, or first of all, to have had no file of its own.
   */
  public ToolBuilder unknownTypeIf(String remark) {
    unknownType.add(remark);
    return this;
  }

  /** Takes a run that says this on stderr to mean that the person must mend the set-up. */
  public ToolBuilder unavailableIf(String remark, String causeAndFix) {
    shapesSingleRuns = true;
    lacks.put(remark, causeAndFix);
    return this;
  }

  /** Drops the lines of a failure that match, as they are of no use in mending the file. */
  public ToolBuilder noise(String pattern) {
    noise = Optional.of(pattern);
    return this;
  }

  /**
   * Assumes nothing of it: its stderr is passed on as printed, and findings may come with any exit
   * code.
   */
  public ToolBuilder verbatim() {
    verbatim = true;
    return this;
  }

  public ToolBuilder quirk(Quirk quirk) {
    shapesSingleRuns = true;
    this.quirk = quirk;
    return this;
  }

  /** Says how {@code init} sees that a project chose it. */
  public ToolBuilder signs(Function<Folder, List<Evidence>> evidence) {
    this.evidence = evidence;
    return this;
  }

  public Formatter formatter() {
    return new CommandFormatter(build());
  }

  public Linter linter(Parser parser) {
    return new CommandLinter(build(), parser);
  }

  /** Ends a linter that gets these arguments and no path, and checks a whole project. */
  public Linter projectLinter(List<String> arguments, Parser parser) {
    return new CommandCheck(taking(Input.NO_PATH, arguments).build(), parser);
  }

  /** Ends a linter that finds its projects, and runs its commands, by itself. */
  public Linter projectLinter(ProjectCheck check) {
    program = check.working(program);
    return new BuiltinCheck(taking(Input.NO_PATH, List.of()).build(), check);
  }

  private CommandTool build() {
    List<Older> older = new ArrayList<>();
    CommandTool newest = build(Collections.unmodifiableList(older));
    changesBefore.forEach(
        (version, change) -> older.add(new Older(version, change.apply(this).build(List.of()))));
    return newest;
  }

  private CommandTool build(List<Older> older) {
    if (input == Input.ALL_PATHS && shapesSingleRuns) {
      throw new IllegalArgumentException(
          id + " is a batch, and has settings for a run on one file");
    }
    return new CommandTool(
        id,
        program,
        types,
        requireNonNull(input, id + " needs one of stdin, check and batch"),
        arguments,
        perFile,
        anyEncoding,
        removesCode,
        secondPass,
        survey,
        refused,
        findingsExit,
        deadline,
        new Reading(ignored, List.copyOf(unknownType), Map.copyOf(lacks), noise, verbatim),
        quirk,
        evidence,
        older);
  }
}
