package dev.turnfmt.engine.services;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.ChainStep;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives each file to the first member that is available for it. A failure never falls through. */
final class FallbackStep implements ChainStep {
  private record Choice(Member member, String remark) {}

  @Override
  public String id() {
    return Config.FALLBACK;
  }

  @Override
  public Optional<Set<String>> stepOptionNames() {
    return Optional.of(Set.of());
  }

  @Override
  public void run(Batch batch) {
    List<Path> open = batch.files();
    while (!open.isEmpty()) {
      open = runChosen(batch.members(), open);
    }
  }

  /** Returns the files whose member turned out, as it ran, not to be installed. */
  private static List<Path> runChosen(List<Member> members, List<Path> open) {
    Map<Choice, List<Path>> chosen = new LinkedHashMap<>();
    for (Path file : open) {
      choose(members, file)
          .ifPresent(
              choice -> chosen.computeIfAbsent(choice, unused -> new ArrayList<>()).add(file));
    }
    List<Path> unserved = new ArrayList<>();
    chosen.forEach(
        (choice, files) -> {
          choice.member().run(files, choice.remark());
          files.stream()
              .filter(file -> !choice.member().availability(file).isAvailable())
              .forEach(unserved::add);
        });
    return unserved;
  }

  private static Optional<Choice> choose(List<Member> members, Path file) {
    List<String> passedOver = new ArrayList<>();
    for (Member member : members) {
      Availability availability = member.availability(file);
      if (availability.isAvailable()) {
        Stream<Member> rivals = members.stream().filter(rival -> rival.outranks(member));
        Member best =
            rivals
                .filter(rival -> sharesRoot(rival.availability(file), availability))
                .findFirst()
                .orElse(member);
        String remark = "fallback after " + String.join(", ", passedOver) + " unavailable";
        return Optional.of(new Choice(best, passedOver.isEmpty() ? "" : remark));
      }
      if (!availability.equals(NamedTool.LEFT_OUT)) {
        passedOver.add(member.name());
      }
    }
    return Optional.empty();
  }

  private static boolean sharesRoot(Availability rival, Availability first) {
    return rival.isAvailable() && rival.root().equals(first.root());
  }
}
