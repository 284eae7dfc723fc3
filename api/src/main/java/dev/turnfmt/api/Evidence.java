package dev.turnfmt.api;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

  private final Role role;
  private final String reason;
  private final List<String> fileKeys;
  private final boolean weak;
  private final Map<String, Object> options;

  private Evidence(
      Role role, String reason, List<String> fileKeys, boolean weak, Map<String, Object> options) {
    this.role = requireNonNull(role);
    this.reason = requireNonNull(reason);
    this.fileKeys = List.copyOf(fileKeys);
    this.weak = weak;
    this.options = Map.copyOf(options);
  }

  /**
   * Returns strong evidence, such as the tool's own config file.
   *
   * @param reason what the person is shown, starting with the name of the file that holds the sign
   * @param fileKeys the suffixes that the tool takes, such as {@code .py}, or {@code *} for a
   *     dispatcher; none makes it a remark that {@code init} only shows
   */
  public static Evidence of(Role role, String reason, List<String> fileKeys) {
    return new Evidence(role, reason, fileKeys, false, Map.of());
  }

  /** Returns this evidence as one that gives way to a rival's, as a mere dependency does. */
  public Evidence weak() {
    return new Evidence(role, reason, fileKeys, true, options);
  }

  /** Returns this evidence with an option for the tool's entry: a string, a number or a boolean. */
  public Evidence withOption(String name, Object value) {
    Map<String, Object> more = new HashMap<>(options);
    more.put(name, value);
    return new Evidence(role, reason, fileKeys, weak, more);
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

  @Override
  public String toString() {
    return role + " " + fileKeys + ": " + reason;
  }
}
