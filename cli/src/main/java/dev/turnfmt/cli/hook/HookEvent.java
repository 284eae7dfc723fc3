package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.ToolUse;
import java.nio.file.Path;

/** What a host's hook means to the engine. */
sealed interface HookEvent {
  /** A tool is about to run. */
  record Announced(ToolUse use) implements HookEvent {}

  /** A tool has run; the id keeps a host that reports it twice from counting twice. */
  record Finished(String id, ToolUse use, String output, boolean isError) implements HookEvent {}

  /** A shell command is about to run, on a host that reports its end only with the whole turn. */
  record ShellBegins(String id, String command, Path directory) implements HookEvent {}

  /** The person has sent a prompt. */
  record Prompted() implements HookEvent {}

  record TurnEnded() implements HookEvent {}

  /** The agent has given its answer, or has failed. A sub-agent ends with its run. */
  record RunEnded() implements HookEvent {}

  record SessionEnded() implements HookEvent {}
}
