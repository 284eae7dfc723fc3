package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.definition.Agent;
import dev.turnfmt.baton.definition.Agents;
import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.loop.StepRunner.AgentTask;
import java.util.Optional;

/**
 * Chooses the agent, runner and model for a step that does not choose for itself.
 *
 * @param piModel that of the Pi session which started the run; other hosts would not know it
 */
public record Casting(
    Agents agents, String runner, Optional<String> model, Optional<String> piModel) {
  AgentTask task(Workflow.AgentWork work, String agentName, String prompt) {
    Agent agent = agents.find(agentName).orElseThrow();
    String host = work.runner().orElse(runner);
    Optional<String> chosen =
        work.model()
            .or(this::model)
            .or(() -> piModel.filter(any -> host.equals("pi")))
            .or(agent::model);
    return new AgentTask(host, agent, chosen, prompt);
  }
}
