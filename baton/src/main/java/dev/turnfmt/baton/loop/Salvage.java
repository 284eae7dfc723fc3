package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.loop.StepRunner.Reply;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Attempts;
import dev.turnfmt.baton.store.Envelope;
import dev.turnfmt.baton.store.Outcome;
import dev.turnfmt.baton.store.RunFolder;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;

/**
 * Closes the attempts of a baton that was killed. Their processes have gone on without it, so their
 * transcripts may hold more tokens than their records, and a reviewer's may hold its verdict.
 */
public final class Salvage {
  private Salvage() {}

  public static void of(RunFolder folder, StepRunner runner) throws IOException {
    if (Files.exists(folder.oldScratch())) {
      runner.salvage(folder.oldScratch(), Optional.empty());
      FileTree.delete(folder.oldScratch());
    }
    Attempts attempts = folder.attempts();
    for (StepRecord record : attempts.all()) {
      if (record.outcome() == Outcome.RUNNING) {
        Attempt attempt = record.attempt();
        Reply reply = runner.salvage(attempts.folder(attempt), attempt.actor().runner());
        Envelope envelope = Replies.ofAgent(reply, !attempt.visit().question().isEmpty());
        attempts.close(
            attempt,
            record.finishedAt(),
            reply.exitCode(),
            envelope.outcome().isVerdict() ? envelope : Envelope.STOPPED,
            reply.output(),
            reply.usage());
      }
    }
  }
}
