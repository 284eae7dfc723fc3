package dev.turnfmt.cli.install;

import dev.turnfmt.cli.settings.JsonText;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** One command in a settings file's {@code hooks}: turnfmt's or anyone's. */
record Handler(String event, int group, int index, String matcher, String command) {
  static final JsonPointer HOOKS = JsonPointer.compile("/hooks");

  static List<Handler> allIn(JsonText settings) {
    List<Handler> all = new ArrayList<>();
    settings
        .tree()
        .at(HOOKS)
        .forEachEntry(
            (event, groups) -> {
              for (int group = 0; group < groups.size(); group++) {
                String matcher = groups.path(group).path("matcher").asString("");
                JsonNode handlers = groups.path(group).path("hooks");
                for (int index = 0; index < handlers.size(); index++) {
                  all.add(
                      new Handler(
                          event,
                          group,
                          index,
                          matcher,
                          handlers.path(index).path("command").asString("")));
                }
              }
            });
    return all;
  }

  static List<Handler> oursIn(JsonText settings) {
    return allIn(settings).stream().filter(Handler::isOurs).toList();
  }

  boolean isOurs() {
    return HookCommand.parse(command).isPresent();
  }

  boolean serves(Hook hook, HookCommand wanted) {
    return event.equals(hook.event())
        && matcher.equals(hook.matcher())
        && command.equals(wanted.line());
  }

  JsonPointer groupPointer() {
    return HOOKS.appendProperty(event).appendIndex(group);
  }

  JsonPointer pointer() {
    return groupPointer().appendProperty("hooks").appendIndex(index);
  }
}
