package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.ToolUse;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Plays one hook's events on a session that is resumed for them and suspended after them. */
final class HookRun {
  private static final String MAY_HAVE_CHANGED =
      "[autoformat] Formatting was interrupted and has run again, so any file that you edited last"
          + " may have changed.";

  private final ConversationStore.Open stored;
  private final Hooks.Call call;
  private final Caller caller;
  private final Conversation conversation;
  private final Session session;
  private boolean hasRecorded;

  private HookRun(ConversationStore.Open stored, Hooks.Call call, Caller caller, Session session) {
    this.caller = caller;
    this.call = call;
    this.stored = stored;
    this.conversation = stored.conversation();
    this.session = session;
  }

  /** Plays the events, and adds what the model and the person should hear to the conversation. */
  static void play(
      Supplier<Session.Builder> builder,
      ConversationStore.Open stored,
      List<HookEvent> events,
      Hooks.Call call,
      Caller caller)
      throws IOException {
    Session session = open(builder, stored.conversation());
    try {
      HookRun run = new HookRun(stored, call, caller, session);
      for (HookEvent event : events) {
        run.play(event);
      }
    } finally {
      stored.conversation().engineState = session.suspend();
    }
  }

  private static Session open(Supplier<Session.Builder> builder, Conversation conversation) {
    if (conversation.engineState.length > 0) {
      try {
        return builder.get().resume(conversation.engineState).open();
      } catch (IllegalArgumentException damaged) {
        conversation.notices.add(Conversation.DAMAGED);
      }
    }
    Session session = builder.get().open();
    session
        .issues()
        .forEach(issue -> conversation.notices.add(Visible.line("[config error] " + issue)));
    return session;
  }

  private void play(HookEvent event) throws IOException {
    if (event instanceof HookEvent.Announced announced) {
      session.toolCall(announced.use()).ifPresent(this::receive);
    } else if (event instanceof HookEvent.ShellBegins shell) {
      // Commands that write run one after another, so the last has ended, and a commit must see its
      // work.
      conversation.runningShell.ifPresent(
          last -> session.toolResult(use(last), "", false).ifPresent(this::receive));
      session.toolCall(use(shell)).ifPresent(this::receive);
      conversation.runningShell = Optional.of(shell).filter(any -> conversation.held.isEmpty());
    } else if (event instanceof HookEvent.Finished finished) {
      conversation.runningShell =
          conversation.runningShell.filter(shell -> !shell.id().equals(finished.id()));
      if (finished.id().isEmpty() || conversation.finished.add(finished.id())) {
        hasRecorded = true;
        session
            .toolResult(finished.use(), finished.output(), finished.isError())
            .ifPresent(this::receive);
      }
    } else {
      keepQueue();
      conversation.finished.clear();
      conversation.runningShell = Optional.empty();
      receive(flush(event));
      conversation.wasInterrupted &= caller.isGone();
    }
  }

  private Report flush(HookEvent event) {
    if (event instanceof HookEvent.SessionEnded) {
      return session.finish();
    }
    return event instanceof HookEvent.RunEnded ? session.settle() : session.flush();
  }

  /** Stores the files that this hook has queued, in case its process is killed in the flush. */
  private void keepQueue() throws IOException {
    byte[] state = hasRecorded ? session.snapshot() : conversation.engineState;
    if (!Arrays.equals(state, conversation.engineState)) {
      conversation.engineState = state;
      stored.save();
    }
  }

  private static ToolUse use(HookEvent.ShellBegins shell) {
    return Payload.shell(shell.id(), shell.command(), shell.directory());
  }

  private void receive(Report report) {
    receiveNews(report);
    report.hold().ifPresent(this::hold);
  }

  private void hold(String text) {
    conversation.messages.add(text);
    conversation.held = Optional.of(new Conversation.Held(call.payloadHash(), text));
  }

  private void receiveNews(Report report) {
    if (!report.failures().isEmpty()) {
      Optional<Integer> payload = Optional.of(call.payloadHash());
      if (payload.equals(conversation.lastFailedPayload) && report.changed().isEmpty()) {
        return;
      }
      conversation.lastFailedPayload = payload;
    }
    report.message().ifPresent(conversation.messages::add);
    if (conversation.wasInterrupted && !report.unchanged().isEmpty()) {
      // What the killed process wrote is tidy now, and its report went with it.
      conversation.messages.add(MAY_HAVE_CHANGED);
    }
    report.notices().forEach(conversation.notices::add);
  }
}
