package dev.turnfmt.api;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A sign that a project chose a tool for the files in and below one folder. It is immutable. */
public final class Evidence {
  /** A tool's place in a chain. A chain lists its tools in this order. */
  public enum Role {
    /**
     * It rewrites code before the layout is set, as an import sorter does. A file may have many.
     */
    FIXER,
    /**
     * It sets the layout. A file gets one: that of the nearest folder, then the strongest evidence.
     */
    LAYOUT,
    /** It reports findings. A file may have many. */
    LINTER
  }

  /** How the project calls the tool. */
  private record Call(
      List<String> arguments,
      List<String> files,
      List<String> exclude,
      Optional<String> directory,
      Optional<String> version) {
    static final Call PLAIN =
        new Call(List.of(), List.of(), List.of(), Optional.empty(), Optional.empty());
  }

  private final Role role;
  private final String reason;
  private final List<String> fileKeys;
  private final boolean weak;
  private final Map<String, Object> options;
  private final Call call;

  private Evidence(
      Role role,
      String reason,
      List<String> fileKeys,
      boolean weak,
      Map<String, Object> options,
      Call call) {
    this.role = requireNonNull(role);
    this.reason = requireNonNull(reason);
    this.fileKeys = List.copyOf(fileKeys);
    this.weak = weak;
    this.options = Map.copyOf(options);
    this.call = call;
  }

  /**
   * Returns strong evidence, such as the tool's own config file.
   *
   * @param reason what the person is shown, starting with the name of the file that holds the sign
   * @param fileKeys the suffixes that the tool takes, such as {@code .py}, or {@code *} for a
   *     dispatcher; none makes it a remark that {@code init} only shows
   */
  public static Evidence of(Role role, String reason, List<String> fileKeys) {
    return new Evidence(role, reason, fileKeys, false, Map.of(), Call.PLAIN);
  }

  /** Returns this evidence as one that gives way to a rival's, as a mere dependency does. */
  public Evidence weak() {
    return new Evidence(role, reason, fileKeys, true, options, call);
  }

  /** Returns this evidence with an option for the tool's entry: a string, a number or a boolean. */
  public Evidence withOption(String name, Object value) {
    Map<String, Object> more = new HashMap<>(options);
    more.put(name, value);
    return new Evidence(role, reason, fileKeys, weak, more, call);
  }

  /**
   * Returns this evidence with the tool's {@code args}. Paths in them start at its directory, else
   * at the project root.
   */
  public Evidence withArguments(List<String> arguments) {
    return with(
        new Call(List.copyOf(arguments), call.files, call.exclude, call.directory, call.version));
  }

  /**
   * Returns this evidence narrowed to some of the folder's files.
   *
   * @param files globs from the project root; none stands for the whole folder
   * @param exclude globs from the project root
   */
  public Evidence withScope(List<String> files, List<String> exclude) {
    return with(
        new Call(
            call.arguments,
            List.copyOf(files),
            List.copyOf(exclude),
            call.directory,
            call.version));
  }

  /** Returns this evidence with the folder to run the tool in, from the project root. */
  public Evidence withDirectory(String directory) {
    return with(
        new Call(call.arguments, call.files, call.exclude, Optional.of(directory), call.version));
  }

  /** Returns this evidence with a pinned version, which {@code init} compares to the installed. */
  public Evidence withVersion(String version) {
    return with(
        new Call(call.arguments, call.files, call.exclude, call.directory, Optional.of(version)));
  }

  private Evidence with(Call other) {
    return new Evidence(role, reason, fileKeys, weak, options, other);
  }

  /** Returns the tool's place in a chain. */
  public Role role() {
    return role;
  }

  /** Returns what the person is shown. */
  public String reason() {
    return reason;
  }

  /** Returns the file keys that the tool takes. */
  public List<String> fileKeys() {
    return fileKeys;
  }

  /** Says whether it gives way to a rival's. */
  public boolean isWeak() {
    return weak;
  }

  /** Returns the options for the tool's entry. */
  public Options options() {
    return Options.of(options);
  }

  /** Returns the tool's {@code args}. */
  public List<String> arguments() {
    return call.arguments;
  }

  /** Returns the globs that it is narrowed to, or none for the whole folder. */
  public List<String> files() {
    return call.files;
  }

  /** Returns the globs that are left out. */
  public List<String> exclude() {
    return call.exclude;
  }

  /** Returns the folder to run the tool in, unless it is to find its own. */
  public Optional<String> directory() {
    return call.directory;
  }

  /** Returns the version that the project pins. */
  public Optional<String> version() {
    return call.version;
  }

  @Override
  public String toString() {
    return role + " " + fileKeys + ": " + reason;
  }
}
