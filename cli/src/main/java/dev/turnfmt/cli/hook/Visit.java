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
    Payload payload,
    List<HookEvent> events,
    Caller caller) {

  void make(HostAdapter adapter, Answer answer) throws IOException {
    ConversationStore store = new ConversationStore(UserDirs.of(call.env()).state());
    String session = payload.text("session_id");
    Path parent = store.fileOf(call.host(), session, "");
    Path own = store.fileOf(call.host(), session, payload.text("agent_id"));
    if (ends() && own.equals(parent)) {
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
          tell(open, adapter, answer);
        }
      }
      return;
    }
    try (ConversationStore.Open open = store.open(own)) {
      play(open);
      if (ends() && !own.equals(parent)) {
        handOver(open, parent);
      }
      tell(open, adapter, answer);
    }
  }

  private boolean ends() {
    return events.get(0) instanceof HookEvent.SessionEnded;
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
    boolean warmUp =
        resident && !ends() && (earlier.isEmpty() || events.get(0) instanceof HookEvent.Prompted);
    HookRun.play(() -> session(current, open).warmUp(warmUp), open, events, call, caller);
  }

  private Session.Builder session(Path directory, ConversationStore.Open open) {
    return engine
        .get()
        .session(directory, call.env())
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

  private void tell(ConversationStore.Open open, HostAdapter adapter, Answer answer)
      throws IOException {
    Untold messages = open.conversation().messages;
    Untold notices = open.conversation().notices;
    List<String> forModel = adapter.reachesModel(payload) ? messages.next() : List.of();
    List<String> forPerson = notices.next();
    if (!forModel.isEmpty()) {
      adapter.tellModel(payload, messages.join(forModel), answer.forModel(payload.event()));
    }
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

  /** A session may be resumed, and should then hear of its last settle, or finish it. */
  private void keep(ConversationStore.Open open, boolean wasCutShort) throws IOException {
    if (ends() && !wasCutShort && !open.conversation().hasNews()) {
      open.delete();
    } else {
      open.save();
    }
  }
}
