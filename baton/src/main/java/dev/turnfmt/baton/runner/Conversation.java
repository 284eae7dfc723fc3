package dev.turnfmt.baton.runner;

import dev.turnfmt.baton.loop.StepRunner.Activity;
import dev.turnfmt.baton.store.Usage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What a host has said so far, in terms that are the same for all hosts. */
final class Conversation {
  /** The fields in which tools name what they work on, the most telling first. */
  private static final List<String> SUBJECTS =
      List.of(
          "command",
          "pattern",
          "query",
          "path",
          "file_path",
          "notebook_path",
          "url",
          "description");

  private final Path directory;
  private final Map<String, String> runningTools = new LinkedHashMap<>();
  private final Map<String, Usage> responses = new HashMap<>();
  private Usage usage = Usage.NONE;
  private Optional<String> reply = Optional.empty();
  private Optional<String> error = Optional.empty();
  private boolean needsModel;
  private boolean isOver;

  Conversation(Path directory) {
    this.directory = directory;
  }

  /** A reply makes an earlier error good, since hosts try again. */
  void replied(String text) {
    said(Optional.of(text), Optional.empty(), false);
  }

  void failed(String cause) {
    said(Optional.empty(), Optional.of(cause), false);
  }

  /** The model has said something that is not its reply, and may have called a tool. */
  void spoke(boolean callsTool) {
    said(Optional.empty(), Optional.empty(), callsTool);
  }

  /** The host has said that it is done. */
  void ended() {
    isOver = true;
  }

  void toolStarted(String id, String name, JsonNode input) {
    String subject =
        SUBJECTS.stream()
            .flatMap(field -> input.path(field).stringValueOpt().stream())
            .findFirst()
            .orElse("");
    runningTools.put(id, (name + " " + subject.replace(directory + "/", "")).strip());
  }

  void toolEnded(String id) {
    runningTools.remove(id);
  }

  void spent(Usage more) {
    usage = usage.plus(more);
  }

  /** Counts a response that the host may report more than once. */
  void spentOn(String responseId, Usage latest) {
    responses.put(responseId, latest);
  }

  void spentInAll(Usage total) {
    responses.clear();
    usage = total;
  }

  Optional<String> reply() {
    return reply;
  }

  Optional<String> error() {
    return error;
  }

  boolean isOver() {
    return isOver;
  }

  Usage usage() {
    return Usage.sum(Stream.concat(Stream.of(usage), responses.values().stream()));
  }

  Activity activity() {
    return new Activity(
        runningTools.values().stream().reduce((earlier, later) -> later), needsModel, usage());
  }

  private void said(Optional<String> reply, Optional<String> error, boolean needsModel) {
    this.reply = reply;
    this.error = error;
    this.needsModel = needsModel;
    this.isOver = false;
  }
}
