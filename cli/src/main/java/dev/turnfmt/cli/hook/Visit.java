package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One hook's turn with its agent's conversation. What there is to tell is stored first, and struck
 * out only once the host has it, so a hook that is cut short loses no message.
 */
record Visit(
    Supplier<Engine> engine,
    boolean resident,
    Hooks.Call call,
    HostAdapter adapter,
    Payload payload,
    List<HookEvent> events,
    Caller caller) {

  /** Codex cuts a reason of over 10,000 bytes in the middle. */
  private static final int MAX_HOLD_CHARACTERS = 9500;

  void make(Answer answer) throws IOException {
    ConversationStore store = new ConversationStore(UserDirs.of(call.env()).state());
    String session = payload.text("session_id");
    Path parent = store.fileOf(call.host(), session, "");
    Path own = store.fileOf(call.host(), session, payload.text("agent_id"));
    if (endsSession() && own.equals(parent)) {
      // A sub-agent that was interrupted never reports its end.
      for (Path file : store.filesOf(call.host(), session)) {
        if (!file.equals(parent)) {
          try (ConversationStore.Open child = store.open(file)) {
            play(child);
            handOver(child, parent);
            keep(child, caller.isGone());
          }
        }
      }
    }
    if (!own.toFile().exists() && !isConfigured()) {
      if (isInMisnamedProject()) {
        try (ConversationStore.Open open = store.open(own)) {
          open.conversation().notices.add(Misnamed.notice(List.of(workspace().toString())));
          tell(open, answer);
        }
      }
      return;
    }
    try (ConversationStore.Open open = store.open(own)) {
      play(open);
      if (ends(open) && !own.equals(parent)) {
        handOver(open, parent);
      }
      tell(open, answer);
    }
  }

  private boolean endsSession() {
    return events.get(0) instanceof HookEvent.SessionEnded;
  }

  /** Says whether this is the agent's last hook. */
  private boolean ends(ConversationStore.Open open) {
    boolean subAgentStops =
        events.get(0) instanceof HookEvent.RunEnded && !payload.text("agent_id").isEmpty();
    return endsSession() || (subAgentStops && hold(open).isEmpty());
  }

  private Optional<Hold> hold(ConversationStore.Open open) {
    return open.conversation().held.flatMap(any -> adapter.canHold(payload));
  }

  private boolean isConfigured() {
    return Project.at(new Conversation().directoryFor(workspace()), call.env()).hasConfig();
  }

  /** Its config cannot be found by the text of its path. */
  private boolean isInMisnamedProject() throws IOException {
    return Misnamed.is(workspace())
        && Misnamed.find(workspace()).stream()
            .flatMap(FileTree::upward)
            .anyMatch(Project::holdsConfig);
  }

  private Path workspace() {
    String workspace = payload.text("workspace_cwd");
    return workspace.isEmpty() ? payload.directory() : call.cwd().resolve(workspace);
  }

  /** Plays the events in the agent's project. */
  private void play(ConversationStore.Open open) throws IOException {
    Conversation conversation = open.conversation();
    conversation.held = conversation.held.filter(it -> it.payloadHash() == call.payloadHash());
    if (conversation.held.isPresent()) {
      // Played again, it would pass for the second try.
      return;
    }
    Optional<Path> earlier = conversation.directory;
    Path current = conversation.directoryFor(workspace());
    // What is queued in the project that the agent has left would be out of scope in the next.
    if (earlier.filter(left -> !left.equals(current) && Files.isDirectory(left)).isPresent()) {
      HookRun.play(
          () -> session(earlier.get(), open).warmUp(false),
          open,
          List.of(new HookEvent.TurnEnded()),
          call,
          caller);
    }
    conversation.directory = Optional.of(current);
    boolean begins =
        !earlier.equals(conversation.directory) || events.get(0) instanceof HookEvent.Prompted;
    boolean warmUp = resident && begins && !ends(open);
    HookRun.play(() -> session(current, open).warmUp(warmUp), open, events, call, caller);
  }

  private Session.Builder session(Path directory, ConversationStore.Open open) {
    return engine
        .get()
        .session(directory, call.env())
        .host(call.host())
        .contentFolder(open.contentFolder())
        .cancelWhen(caller::isGone);
  }

  /** A sub-agent that has ended hears nothing more, and its parent goes on with its files. */
  private static void handOver(ConversationStore.Open child, Path parent) throws IOException {
    if (child.conversation().hasNews()) {
      Conversation news = new Conversation();
      news.takeNewsOf(child.conversation());
      Inbox.of(parent).post(news);
    }
  }

  private void tell(ConversationStore.Open open, Answer answer) throws IOException {
    Untold messages = open.conversation().messages;
    Untold notices = open.conversation().notices;
    List<String> forModel = tellModel(open, answer);
    List<String> forPerson = notices.next();
    if (!forPerson.isEmpty()) {
      answer.tellPerson(notices.join(forPerson));
    }
    boolean wasCutShort = caller.isGone();
    keep(open, wasCutShort);
    if (answer.deliver() && open.conversation().hasNews()) {
      messages.strikeOut(forModel);
      notices.strikeOut(forPerson);
      keep(open, wasCutShort);
    }
  }

  /** Returns the messages that the answer takes care of. */
  private List<String> tellModel(ConversationStore.Open open, Answer answer) {
    Untold messages = open.conversation().messages;
    Optional<Hold> hold = hold(open);
    Optional<String> untoldHold =
        open.conversation().held.map(Conversation.Held::text).filter(messages.texts()::contains);
    if (hold.isPresent() && untoldHold.isPresent()) {
      // What was left to wait would be stale once the errors are mended.
      String reason = messages.joinAllBefore(untoldHold.get(), MAX_HOLD_CHARACTERS);
      adapter.hold(hold.get(), payload, reason, answer);
      answer.tellPerson(hold.get().notice);
      return messages.texts();
    }
    List<String> next = adapter.reachesModel(payload) ? messages.next() : List.of();
    if (!next.isEmpty()) {
      adapter.tellModel(payload, messages.join(next), answer.forModel(payload.event()));
    }
    return next;
  }

  /** A session may be resumed, and should then hear of its last settle, or finish it. */
  private void keep(ConversationStore.Open open, boolean wasCutShort) throws IOException {
    if (ends(open) && !wasCutShort && !open.conversation().hasNews()) {
      open.delete();
    } else {
      open.save();
    }
  }
}
