package dev.turnfmt.api;

import java.util.List;

/**
 * A {@link ToolSet} that declares programs as formatters and linters, and leaves running them to
 * the interpreter that runs the built-in ones. It is provided as a {@link ToolSet}.
 *
 * <pre>{@code
 * public List<Tool> tools(CommandTool.Factory commands) {
 *   return List.of(
 *       commands.of("jq", "jq", "install jq").files(".json").stdin(".").formatter());
 * }
 * }</pre>
 */
public interface Catalogue extends ToolSet {
  /** Returns the tools. It is called once. */
  List<Tool> tools(CommandTool.Factory commands);

  /** Returns the tools that need no factory; by default there are none. */
  @Override
  default List<Tool> tools() {
    return List.of();
  }
}
