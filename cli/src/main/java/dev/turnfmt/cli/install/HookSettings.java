package dev.turnfmt.cli.install;

import static dev.turnfmt.cli.install.Handler.HOOKS;

import dev.turnfmt.cli.settings.JsonText;
import dev.turnfmt.cli.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Adds turnfmt's hooks to one settings file and takes them out, leaving every other byte. */
record HookSettings(SettingsFile file, Receipt receipt, List<Hook> hooks) {
  private static final JsonPointer ROOT = JsonPointer.empty();

  /** The receipt's place for the whole of a file that held no value. */
  private static final String BLANK_FILE = "file";

  /** Returns whether anything had to change. */
  boolean install(HookCommand command) throws IOException {
    JsonText json = read();
    List<Handler> ours = Handler.oursIn(json);
    if (ours.size() == hooks.size() && missingEvents(ours, command).isEmpty()) {
      return false;
    }
    Optional<JsonText> theirs = Files.exists(file.path()) ? withoutOurs(json) : Optional.empty();
    receipt.write(theirs.map(this::emptyPlaces).orElse(Map.of()));
    file.write(withOurs(theirs.orElse(new JsonText("")), command).text());
    return true;
  }

  /** Returns whether anything had to change. */
  boolean uninstall() throws IOException {
    JsonText json = read();
    if (Handler.oursIn(json).isEmpty()) {
      return false;
    }
    Optional<JsonText> theirs = withoutOurs(json);
    if (theirs.isPresent()) {
      file.write(theirs.get().text());
    } else {
      file.delete();
    }
    receipt.write(Map.of());
    return true;
  }

  Optional<HostSetup.Entry> entry() throws IOException {
    List<Handler> ours = Handler.oursIn(read());
    return ours.stream()
        .findFirst()
        .flatMap(handler -> HookCommand.parse(handler.command()))
        .map(
            command ->
                new HostSetup.Entry(
                    file.path(),
                    command.launcher(),
                    false,
                    ours.stream().map(Handler::event).toList(),
                    missingEvents(ours, command)));
  }

  private List<String> missingEvents(List<Handler> ours, HookCommand command) {
    return hooks.stream()
        .filter(hook -> ours.stream().noneMatch(handler -> handler.serves(hook, command)))
        .map(Hook::event)
        .toList();
  }

  private JsonText read() throws IOException {
    JsonText json = file.read();
    JsonNode events = json.tree().at(HOOKS);
    file.require(
        json, HOOKS, events.isMissingNode() || events.isObject(), "\"hooks\" must be an object");
    for (Hook hook : hooks) {
      JsonNode groups = events.path(hook.event());
      file.require(
          json,
          pointer(hook),
          groups.isMissingNode() || groups.isArray(),
          "\"" + hook.event() + "\" must be an array");
    }
    return json;
  }

  private Map<String, String> emptyPlaces(JsonText json) {
    JsonNode tree = json.tree();
    if (tree.isMissingNode()) {
      return Map.of(BLANK_FILE, json.text());
    }
    return Stream.concat(Stream.of(ROOT, HOOKS), hooks.stream().map(HookSettings::pointer))
        .filter(place -> tree.at(place).isContainer() && tree.at(place).isEmpty())
        .collect(Collectors.toMap(JsonPointer::toString, json::source));
  }

  private JsonText withOurs(JsonText theirs, HookCommand command) {
    JsonText json = theirs;
    if (json.tree().isMissingNode()) {
      json = new JsonText(json.text() + (json.text().isEmpty() ? "" : "\n") + "{}\n");
    }
    if (json.tree().at(HOOKS).isMissingNode()) {
      json = json.put(ROOT, "hooks", JsonMapper.shared().createObjectNode());
    }
    for (Hook hook : hooks) {
      JsonNode group = hook.group(command);
      json =
          json.tree().at(pointer(hook)).isArray()
              ? json.append(pointer(hook), group)
              : json.put(HOOKS, hook.event(), JsonMapper.shared().createArrayNode().add(group));
    }
    return json;
  }

  /** Returns nothing if the whole file is turnfmt's. */
  private Optional<JsonText> withoutOurs(JsonText installed) {
    List<Handler> ours = Handler.oursIn(installed);
    if (ours.isEmpty()) {
      return Optional.of(installed);
    }
    Map<String, String> before = receipt.read();
    JsonText json = installed;
    // From the end, so that the indexes of the rest hold.
    for (int i = ours.size() - 1; i >= 0; i--) {
      Handler handler = ours.get(i);
      boolean alone = json.tree().at(handler.pointer().head()).size() == 1;
      json = json.remove(alone ? handler.groupPointer() : handler.pointer());
      json = tidy(json, handler.groupPointer().head(), before);
    }
    json = tidy(json, HOOKS, before);
    if (!json.tree().isEmpty()) {
      return Optional.of(json);
    }
    String blank = before.get(BLANK_FILE);
    boolean onlyOurs = squeezed(json.text()).equals(squeezed((blank == null ? "" : blank) + "{}"));
    return onlyOurs && !before.containsKey(ROOT.toString())
        ? Optional.ofNullable(blank).map(JsonText::new)
        : Optional.of(restore(json, ROOT, before));
  }

  /** Removes a container that turnfmt made, unless somebody has put a member or comment in it. */
  private static JsonText tidy(JsonText json, JsonPointer place, Map<String, String> before) {
    boolean bare = Set.of("{}", "[]").contains(squeezed(json.source(place)));
    return bare && !before.containsKey(place.toString())
        ? json.remove(place)
        : restore(json, place, before);
  }

  private static JsonText restore(JsonText json, JsonPointer place, Map<String, String> before) {
    String earlier = before.get(place.toString());
    return earlier != null && squeezed(earlier).equals(squeezed(json.source(place)))
        ? json.replace(place, earlier)
        : json;
  }

  private static String squeezed(String text) {
    return text.replaceAll("\\s", "");
  }

  private static JsonPointer pointer(Hook hook) {
    return HOOKS.appendProperty(hook.event());
  }
}
