package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.ToolUse;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Plays one hook's events on a session that is resumed for them and suspended after them. */
final class HookRun {
  private static final int MAX_MESSAGE_CHARACTERS = 7990;

  private final Conversation conversation;
  private final Session session;
  private final List<String> notices;

  private HookRun(Conversation conversation, Session session, List<String> notices) {
    this.conversation = conversation;
    this.session = session;
    this.notices = notices;
  }

  /**
   * Plays the events, and adds what the person should hear to a list.
   *
   * @return whether the project has anything to format, so that the conversation is worth keeping
   */
  static boolean play(
      Session.Builder builder,
      Conversation conversation,
      List<HookEvent> events,
      List<String> notices) {
    boolean first = conversation.engineState.length == 0;
    Session session = (first ? builder : builder.resume(conversation.engineState)).open();
    try {
      if (first) {
        session.issues().forEach(issue -> notices.add("[config error] " + issue));
      }
      events.forEach(new HookRun(conversation, session, notices)::play);
      return !session.configFiles().isEmpty() || !first;
    } finally {
      conversation.engineState = session.suspend();
    }
  }

  /** Takes the waiting messages, the newest first if they do not all fit. */
  static Optional<String> takeMessage(Conversation conversation) {
    Deque<String> kept = new ArrayDeque<>();
    int length = 0;
    for (int at = conversation.untold.size() - 1; at >= 0; at--) {
      String message = conversation.untold.get(at);
      if (!kept.contains(message)
          && (kept.isEmpty() || length + message.length() < MAX_MESSAGE_CHARACTERS)) {
        kept.addFirst(message);
        length += message.length() + 2;
      }
    }
    conversation.untold.clear();
    return kept.isEmpty() ? Optional.empty() : Optional.of(String.join("\n\n", kept));
  }

  private void play(HookEvent event) {
    if (event instanceof HookEvent.Announced announced) {
      session.toolCall(announced.use()).ifPresent(this::receive);
    } else if (event instanceof HookEvent.ShellBegins shell) {
      // Commands that write run one after another, so the last has ended, and a commit must see its
      // work.
      conversation.runningShell.ifPresent(
          last -> session.toolResult(use(last), "", false).ifPresent(this::receive));
      conversation.runningShell = Optional.of(shell);
      session.toolCall(use(shell)).ifPresent(this::receive);
    } else if (event instanceof HookEvent.Finished finished) {
      conversation.runningShell =
          conversation.runningShell.filter(shell -> !shell.id().equals(finished.id()));
      if (finished.id().isEmpty() || conversation.finished.add(finished.id())) {
        session
            .toolResult(finished.use(), finished.output(), finished.isError())
            .ifPresent(this::receive);
      }
    } else {
      conversation.finished.clear();
      conversation.runningShell = Optional.empty();
      receive(
          event instanceof HookEvent.TurnEnded || event instanceof HookEvent.Prompted
              ? session.flush()
              : session.settle());
    }
  }

  private static ToolUse use(HookEvent.ShellBegins shell) {
    return Payload.shell(shell.id(), shell.command(), shell.directory());
  }

  private void receive(Report report) {
    report.message().ifPresent(conversation.untold::add);
    notices.addAll(report.notices());
  }
}
