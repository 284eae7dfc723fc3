package dev.turnfmt.cli.baton;

import dev.turnfmt.baton.definition.Agents;
import dev.turnfmt.baton.definition.Workflows;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.platform.Visible;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashSet;
import java.util.Set;

/** Where a command finds workflows, agents and runs. */
record BatonProject(Path directory, Workflows workflows, Agents agents, RunStore store) {
  static BatonProject of(Invocation invocation) {
    Path directory = RunStore.projectOf(invocation.cwd());
    Set<String> warned = new HashSet<>();
    return new BatonProject(
        directory,
        new Workflows(directory),
        new Agents(directory, invocation.user().piAgent(directory)),
        new RunStore(
            directory,
            Clock.systemUTC(),
            warning -> {
              if (warned.add(warning)) {
                invocation
                    .err()
                    .println(invocation.errStyle().yellow("turnfmt: ") + Visible.entry(warning));
              }
            }));
  }
}
