package dev.turnfmt.engine.process;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a worker's environment holds, and which of it the worker has said that it reads. */
final class Variables {
  /** What tells one terminal pane, login or agent from the next. */
  private static final Pattern OF_A_TERMINAL =
      Pattern.compile(
          "(TMUX|ZELLIJ|KITTY|WEZTERM|ITERM|ALACRITTY|GHOSTTY|KONSOLE|GNOME_TERMINAL|WT|SSH)(_.*)?"
              + "|STY|WINDOW(ID)?|COLUMNS|LINES|GPG_TTY|.*_(SESSION|THREAD)_(ID|KEY)");

  private final Map<String, String> environment;
  private final Set<String> names = ConcurrentHashMap.newKeySet();
  private final Set<String> prefixes = ConcurrentHashMap.newKeySet();

  Variables(Map<String, String> environment) {
    this.environment = environment;
  }

  /** Takes in names, of which one that ends in {@code *} is a prefix. */
  void read(Collection<String> reported) {
    for (String name : reported) {
      if (name.endsWith("*")) {
        prefixes.add(name.substring(0, name.length() - 1));
      } else {
        names.add(name);
      }
    }
  }

  /** Says whether the worker would have done the same so far with another environment. */
  boolean agreeWith(Map<String, String> other) {
    return environment.equals(other)
        || Stream.concat(environment.keySet().stream(), other.keySet().stream())
            .filter(name -> !Objects.equals(environment.get(name), other.get(name)))
            .noneMatch(this::mayBeRead);
  }

  private boolean mayBeRead(String name) {
    boolean saidNothing = names.isEmpty() && prefixes.isEmpty();
    return names.contains(name)
        || ((saidNothing || prefixes.stream().anyMatch(name::startsWith))
            && !OF_A_TERMINAL.matcher(name).matches());
  }
}
