package dev.turnfmt.engine.run;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Options;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.text.Contents;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** One entry of a chain at work on one batch. Its plugins share one thread and one lease. */
final class StepRun implements ChainStep.Batch {
  private final Workplace workplace;
  private final Config.Step step;
  private final boolean settling;
  private final Map<Path, Document> documents = new LinkedHashMap<>();
  private final Lease lease = new Lease();
  private final List<ChainStep.Member> members = new ArrayList<>();

  /** Whose code is running, and on what: these take the blame for a hang. */
  private volatile Suspect suspect;

  private record Suspect(String name, Collection<Document> documents) {}

  StepRun(Workplace workplace, Config.Step step, List<Document> batch, boolean settling) {
    this.workplace = workplace;
    this.step = step;
    this.settling = settling;
    for (Document document : batch) {
      if (document.withdrawn == null) {
        documents.put(document.path, document);
      }
    }
    step.names()
        .forEach(name -> workplace.tool(name).ifPresent(tool -> members.add(new ToolMember(tool))));
    suspect = new Suspect(step.kind(), documents.values());
  }

  void run() {
    if (documents.isEmpty() || members.isEmpty()) {
      return;
    }
    try {
      workplace.watchdog.call(
          lease,
          () -> {
            workplace.services.providers().step(step.kind()).run(this);
            return true;
          });
    } catch (ToolException e) {
      OutcomeRecorder recorder =
          new OutcomeRecorder(workplace, suspect.name(), suspect.name(), false, false);
      suspect.documents().forEach(document -> recorder.record(document, e.outcome()));
    }
  }

  @Override
  public List<Path> files() {
    return List.copyOf(documents.keySet());
  }

  @Override
  public List<ChainStep.Member> members() {
    return Collections.unmodifiableList(members);
  }

  @Override
  public Options options() {
    return step.options();
  }

  private final class ToolMember implements ChainStep.Member {
    private final NamedTool named;
    private final ToolContext context;
    private final Map<Path, Availability> probed = new HashMap<>();

    ToolMember(NamedTool named) {
      this.named = named;
      this.context = new ToolContext(workplace, named, lease, true);
    }

    @Override
    public String name() {
      return named.name();
    }

    @Override
    public Availability availability(Path file) {
      return probed.computeIfAbsent(file, this::probe);
    }

    private Availability probe(Path file) {
      Suspect outer = suspect;
      suspect = new Suspect(name(), documents.values());
      Availability availability =
          requireNonNull(named.tool().availability(file, context), "availability returned null");
      suspect = outer;
      Document document = documents.get(file);
      if (document != null && availability.state() == Availability.State.MISSING) {
        lease.hold(() -> document.passedOver = Skip.UNAVAILABLE);
      }
      return availability;
    }

    @Override
    public boolean outranks(ChainStep.Member other) {
      return named.tool().outranks().contains(other.name());
    }

    @Override
    public List<Path> run(List<Path> files) {
      return run(files, "");
    }

    @Override
    public List<Path> run(List<Path> files, String remark) {
      List<Document> ready = new ArrayList<>();
      for (Path file : new LinkedHashSet<>(files)) {
        Document document = requireNonNull(documents.get(file), "a file is not in this batch");
        if ((document.isOpenToFormatters() || named.tool() instanceof Linter)
            && isAvailable(file)) {
          ready.add(document);
        }
      }
      if (named.tool() instanceof Formatter formatter) {
        Suspect outer = suspect;
        suspect = new Suspect(name(), ready);
        List<Path> changed =
            format(formatter, ready, remark.isEmpty() ? name() : name() + " (" + remark + ")");
        suspect = outer;
        return changed;
      }
      return lease.hold(
          () -> {
            ready.stream()
                .filter(document -> !document.linters.contains(named))
                .forEach(document -> document.linters.add(named));
            return List.of();
          });
    }

    private boolean isAvailable(Path file) {
      Availability availability = availability(file);
      if (availability.state() == Availability.State.MISSING) {
        workplace.notices.once(OutcomeRecorder.setUpNotice(name(), availability.detail()));
      }
      return availability.isAvailable();
    }

    private List<Path> format(Formatter formatter, List<Document> ready, String label) {
      OutcomeRecorder recorder =
          new OutcomeRecorder(
              workplace, name(), label, formatter.claimsFiles(), named.removesCode());
      boolean waits = named.removesCode() && !settling;
      boolean needsText = !formatter.acceptsAnyEncoding();
      List<Document> taken =
          lease.hold(
              () -> ready.stream().filter(document -> admit(document, waits, needsText)).toList());
      if (taken.isEmpty()) {
        return List.of();
      }
      List<Source> sources = taken.stream().map(document -> document.current).toList();
      context.focusOn(taken);
      List<Outcome> outcomes = outcomes(formatter, sources);
      return lease.hold(
          () -> {
            List<Path> changed = new ArrayList<>();
            for (int at = 0; at < taken.size(); at++) {
              recorder.record(taken.get(at), outcomes.get(at));
              if (!UserFiles.same(sources.get(at), taken.get(at).current)) {
                changed.add(taken.get(at).path);
              }
            }
            return changed;
          });
    }

    private boolean admit(Document document, boolean waits, boolean needsText) {
      if (needsText && !Contents.isUtf8(document.current.buffer())) {
        document.passedOver = Skip.ENCODING;
        return false;
      }
      document.heldBack |= waits;
      return !waits;
    }

    private List<Outcome> outcomes(Formatter formatter, List<Source> sources) {
      try {
        lease.renew();
        List<Outcome> outcomes = List.copyOf(formatter.format(sources, context));
        if (outcomes.size() != sources.size()) {
          throw Watchdog.crash(
              "It returned " + outcomes.size() + " outcomes for " + sources.size() + " files.");
        }
        return outcomes;
      } catch (ToolException | RuntimeException | Error e) {
        return Collections.nCopies(sources.size(), Watchdog.asToolException(e).outcome());
      }
    }
  }
}
