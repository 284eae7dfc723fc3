package dev.turnfmt.commands;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A formatter or linter that is a program, as a value. {@link Interpreter} runs it, and {@link
 * Builder} explains each part.
 */
public record CommandTool(
    String id,
    Program program,
    FileTypes types,
    Input input,
    List<String> arguments,
    BiFunction<Command, Path, Command> perFile,
    boolean anyEncoding,
    boolean removesCode,
    boolean secondPass,
    Optional<Survey> survey,
    List<String> refused,
    int findingsExit,
    Reading reading,
    Quirk quirk,
    Function<Folder, List<Evidence>> evidence,
    List<Older> older) {

  /** The tool as it was before a version. */
  record Older(String before, CommandTool tool) {}

  /** How the program gets its files. */
  enum Input {
    STDIN,
    ONE_PATH,
    ALL_PATHS
  }

  /** Reads a linter's findings in what it printed about some files. */
  public interface Parser {
    List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory)
        throws ToolException;

    /** Returns the parser for a run on one source, if the report is read against its content. */
    default Parser forContent(Source source) {
      return this;
    }
  }

  /** Stands between the interpreter and one file's run on stdin, for what no value can say. */
  public interface Quirk {
    Outcome format(Installation program, Source source, Context context, Usual usual)
        throws ToolException;
  }

  /** The run that a quirk stands in front of. */
  public record Usual(Source source, Context.SourceTask<Outcome> task) {
    public Outcome run() throws ToolException {
      return runOn(source);
    }

    /** Runs it on other content for the same file. */
    public Outcome runOn(Source other) throws ToolException {
      return task.run(other);
    }
  }

  /** Returns the description that fits a version. */
  CommandTool inVersion(String version) {
    CommandTool fitting = this;
    for (Older each : older) {
      fitting = Versions.isBefore(version, each.before()) ? each.tool() : fitting;
    }
    return fitting;
  }

  public static Builder of(String id, Program program) {
    return new Builder(id, program);
  }

  /**
   * Begins a tool that has the name of its {@linkplain Program#of(List, String, String...)
   * program}.
   */
  public static Builder of(String name, String installHint, String... folders) {
    return of(name, Program.of(name, installHint, folders));
  }

  /** Describes a tool. It needs one of {@link #stdin}, {@link #check} and {@link #batch}. */
  public static final class Builder {
    private final String id;
    private final Program program;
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
    private final Map<String, UnaryOperator<Builder>> changesBefore = new LinkedHashMap<>();
    private BiPredicate<Source, CommandResult> ignored = (source, result) -> false;
    private Optional<String> unknownType = Optional.empty();
    private final Map<String, String> lacks = new LinkedHashMap<>();
    private Optional<String> noise = Optional.empty();
    private boolean verbatim;
    private boolean shapesSingleRuns;
    private Quirk quirk = (installation, source, context, usual) -> usual.run();
    private Function<Folder, List<Evidence>> evidence = folder -> List.of();

    private Builder(String id, Program program) {
      this.id = id;
      this.program = program;
    }

    /** Keeps it to files of these types. */
    public Builder files(FileTypes types) {
      this.types = types;
      return this;
    }

    /**
     * Runs it for each file with the content on stdin; {@code {path}} stands for the file. As it
     * writes nothing itself, it cannot touch another file or lose a concurrent edit.
     */
    public Builder stdin(List<String> arguments) {
      return taking(Input.STDIN, arguments);
    }

    /** Takes the arguments with spaces between them. A path in place of one is not split. */
    public Builder stdin(String arguments) {
      return stdin(List.of(arguments.split(" ")));
    }

    /** Runs it for each file with the path appended, if it cannot take content. It only prints. */
    public Builder check(String arguments) {
      return taking(
          Input.ONE_PATH, arguments.isEmpty() ? List.of() : List.of(arguments.split(" ")));
    }

    /** Runs it once with all paths appended. A formatter rewrites them in place. */
    public Builder batch(List<String> arguments) {
      return taking(Input.ALL_PATHS, arguments);
    }

    private Builder taking(Input input, List<String> arguments) {
      this.input = input;
      this.arguments = List.copyOf(arguments);
      return this;
    }

    /** Lets many files share one run that only reads them. */
    public Builder survey(Survey survey) {
      this.survey = Optional.of(survey);
      return this;
    }

    /**
     * Says how the tool differs before a version. Changes add up, so name the later version first.
     */
    public Builder before(String version, UnaryOperator<Builder> change) {
      changesBefore.put(version, change);
      return this;
    }

    /**
     * Names its flags that a user's {@code args} must not hold, as they write files or change what
     * is printed. The usual long ones, such as {@code --write}, are refused anyway.
     */
    public Builder refusing(String flags) {
      refused = List.of(flags.split(" "));
      return this;
    }

    /** Gives a linter's exit code for findings, if it is not 1. */
    public Builder findingsExit(int exitCode) {
      findingsExit = exitCode;
      return this;
    }

    /** Makes a settle repeat it until the file is stable. */
    public Builder needsSecondPass() {
      secondPass = true;
      return this;
    }

    /**
     * Adapts the run for a file, such as its working directory. Files share a survey where it comes
     * out the same.
     */
    public Builder perFile(BiFunction<Command, Path, Command> change) {
      shapesSingleRuns = true;
      BiFunction<Command, Path, Command> earlier = perFile;
      perFile = (command, file) -> change.apply(earlier.apply(command, file), file);
      return this;
    }

    /** Sets a variable for each run for one file. */
    public Builder variable(String name, String value) {
      return perFile((command, file) -> command.withVariable(name, value));
    }

    /** Runs it from each file's own folder. */
    public Builder fromOwnFolder() {
      return perFile((command, file) -> command.withDirectory(requireNonNull(file.getParent())));
    }

    /** Gives it content that is not UTF-8, too. */
    public Builder anyEncoding() {
      anyEncoding = true;
      return this;
    }

    /** Makes it wait for a settle. */
    public Builder removesCode() {
      removesCode = true;
      return this;
    }

    /** Takes a successful run that says this on stderr to mean that its settings skip the file. */
    public Builder ignoredIf(String remark) {
      return ignoredIf((source, result) -> result.stderr().contains(remark));
    }

    public Builder ignoredIf(BiPredicate<Source, CommandResult> sign) {
      shapesSingleRuns = true;
      ignored = ignored.or(sign);
      return this;
    }

    /**
     * Takes a failed run that says this on stderr, or first of all, to have had no file of its own.
     */
    public Builder unknownTypeIf(String remark) {
      unknownType = Optional.of(remark);
      return this;
    }

    /** Takes a run that says this on stderr to mean that the person must mend the set-up. */
    public Builder unavailableIf(String remark, String causeAndFix) {
      shapesSingleRuns = true;
      lacks.put(remark, causeAndFix);
      return this;
    }

    /** Drops the lines of a failure that match, as they are of no use in mending the file. */
    public Builder noise(String pattern) {
      noise = Optional.of(pattern);
      return this;
    }

    /**
     * Assumes nothing of it: a failure is passed on as printed, and findings may come with any exit
     * code.
     */
    public Builder verbatim() {
      verbatim = true;
      return this;
    }

    public Builder quirk(Quirk quirk) {
      shapesSingleRuns = true;
      this.quirk = quirk;
      return this;
    }

    /** Says how {@code init} sees that a project chose it. */
    public Builder signs(Function<Folder, List<Evidence>> evidence) {
      this.evidence = evidence;
      return this;
    }

    public Formatter formatter() {
      return new CommandFormatter(build());
    }

    public Linter linter(Parser parser) {
      return new CommandLinter(build(), parser);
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
          requireNonNull(input, id + " has no arguments"),
          arguments,
          perFile,
          anyEncoding,
          removesCode,
          secondPass,
          survey,
          refused,
          findingsExit,
          new Reading(ignored, unknownType, Map.copyOf(lacks), noise, verbatim),
          quirk,
          evidence,
          older);
    }
  }
}
