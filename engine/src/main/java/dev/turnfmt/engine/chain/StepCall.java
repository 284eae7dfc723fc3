package dev.turnfmt.engine.chain;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Options;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.sandbox.Lease;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One call to the {@link ChainStep} of a chain's entry. The step chooses tools and files; what it
 * means to run them is up to the {@link Work}. All its plugins share one thread and one lease.
 */
final class StepCall implements ChainStep.Batch {
  /** What is done with a step's choices. */
  interface Work {
    /** Notes, when the step is over, that a tool was not installed and no other stood in. */
    void missing(NamedTool tool, Path file, Availability availability);

    /** Notes that a tool's entry keeps a file from it. */
    void leftOut(Path file);

    /** Returns those of the files that the tool is to be run on. */
    List<Path> accept(
        NamedTool tool, Collection<Path> files, Function<Path, Availability> availability);

    Ran run(NamedTool tool, String label, List<Path> files, Lease lease);

    /** Notes that the code of a tool or of the step itself threw or hung. */
    void failed(String name, Collection<Path> files, ToolException cause);
  }

  /**
   * What came of running a tool.
   *
   * @param missing why it turned out not to be installed for some files
   */
  record Ran(List<Path> changed, Map<Path, String> missing) {
    static final Ran NOTHING = new Ran(List.of(), Map.of());
  }

  private record Lack(NamedTool tool, Availability availability) {}

  /** Whose code is running, and on what: these take the blame for a hang. */
  private record Suspect(String name, Collection<Path> files) {}

  private final Sandbox sandbox;
  private final Config.Step step;
  private final Set<Path> files;
  private final Work work;
  private final Lease lease;
  private final Map<Path, List<Lack>> lacks = new LinkedHashMap<>();
  private final Set<Path> served = new HashSet<>();
  private final List<ChainStep.Member> members = new ArrayList<>();
  private volatile Suspect suspect;

  private StepCall(Sandbox sandbox, Config.Step step, List<Path> files, Work work) {
    this.sandbox = sandbox;
    this.step = step;
    this.files = new LinkedHashSet<>(files);
    this.work = work;
    this.lease = sandbox.lease();
    this.suspect = new Suspect(step.kind(), files);
  }

  static void run(Sandbox sandbox, Config.Step step, List<Path> files, Work work) {
    StepCall call = new StepCall(sandbox, step, files, work);
    sandbox
        .toolbox()
        .tools(step.names())
        .forEach(tool -> call.members.add(call.new ToolMember(tool)));
    if (files.isEmpty() || call.members.isEmpty()) {
      return;
    }
    try {
      ChainStep kind = sandbox.toolbox().kindOf(step);
      sandbox.run(call.lease, kind, () -> kind.run(call));
    } catch (ToolException e) {
      work.failed(call.suspect.name(), call.suspect.files(), e);
    }
    call.lacks.keySet().removeAll(call.served);
    call.lacks.forEach(
        (file, lacks) ->
            lacks.forEach(lack -> work.missing(lack.tool(), file, lack.availability())));
  }

  @Override
  public List<Path> files() {
    return List.copyOf(files);
  }

  @Override
  public List<ChainStep.Member> members() {
    return Collections.unmodifiableList(members);
  }

  @Override
  public Options options() {
    return step.options();
  }

  /** If the code throws, its owner stays the suspect. */
  private <T> T suspecting(String name, Collection<Path> affected, Supplier<T> code) {
    Suspect outer = suspect;
    suspect = new Suspect(name, affected);
    T result = code.get();
    suspect = outer;
    return result;
  }

  private final class ToolMember implements ChainStep.Member {
    private final NamedTool named;
    private final Context context;
    private final Map<Path, Availability> probed = new HashMap<>();

    ToolMember(NamedTool named) {
      this.named = named;
      this.context = sandbox.context(named, lease);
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
      Availability availability =
          suspecting(name(), files, () -> sandbox.probes().availability(named, file, context));
      if (availability.state() == Availability.State.MISSING && files.contains(file)) {
        lease.run(() -> lack(file, availability));
      } else if (availability.equals(NamedTool.LEFT_OUT) && files.contains(file)) {
        lease.run(() -> work.leftOut(file));
      }
      return availability;
    }

    private void lack(Path file, Availability availability) {
      lacks.computeIfAbsent(file, unused -> new ArrayList<>()).add(new Lack(named, availability));
    }

    @Override
    public boolean outranks(ChainStep.Member other) {
      return named.tool().outranks().contains(other.name());
    }

    @Override
    public List<Path> run(List<Path> chosen) {
      return run(chosen, "");
    }

    @Override
    public List<Path> run(List<Path> chosen, String remark) {
      if (!files.containsAll(chosen)) {
        throw new IllegalArgumentException("a file is not in this batch");
      }
      List<Path> ready = work.accept(named, new LinkedHashSet<>(chosen), this::availability);
      String label = remark.isEmpty() ? name() : name() + " (" + remark + ")";
      lease.run(() -> chosen.stream().filter(this::isAvailable).forEach(served::add));
      Ran ran = suspecting(name(), ready, () -> work.run(named, label, ready, lease));
      lease.run(() -> ran.missing().forEach(this::turnedOutMissing));
      return ran.changed();
    }

    private boolean isAvailable(Path file) {
      Availability known = probed.get(file);
      return known != null && known.isAvailable();
    }

    private void turnedOutMissing(Path file, String problem) {
      Availability availability = Availability.missing(problem);
      probed.put(file, availability);
      served.remove(file);
      lack(file, availability);
    }
  }
}
