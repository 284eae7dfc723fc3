package dev.turnfmt.engine.flush;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.store.WorkingFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Formats and lints a text in place of a file's content. It opens no file, so it needs no lock. */
public final class TextFlush {
  public record Result(String text, Summary summary) {}

  private final Workbench bench;
  private final Ledger ledger;
  private final Intake intake;

  public TextFlush(Workbench bench) {
    this.bench = bench;
    ledger = new Ledger(bench.config, bench.cwd(), Mode.TEXT);
    intake = new Intake(bench.selector, bench.config.maxFileBytes(), true, ledger::skipped);
  }

  public Result run(Path file, String text, Optional<Flush.Ban> ban) {
    String result = admit(file, text, ban).flatMap(this::format).orElse(text);
    return new Result(result, ledger.close(bench.notices.take()).summary());
  }

  private Optional<Source> admit(Path file, String text, Optional<Flush.Ban> ban) {
    if (!intake.admits(file)) {
      return Optional.empty();
    }
    if (ban.isPresent()) {
      bench.notices.once(ban.get().notice());
      ledger.skipped(file, ban.get().reason());
    } else if (text.length() > bench.config.maxFileBytes()) {
      ledger.skipped(file, Skip.TOO_LARGE);
    } else if (!UTF_8.newEncoder().canEncode(text)) {
      ledger.skipped(file, Skip.ENCODING); // Half a surrogate pair would come back as "?".
    } else {
      return Optional.of(Source.of(file, text)).filter(intake::admits);
    }
    return Optional.empty();
  }

  private Optional<String> format(Source source) {
    Pipeline pipeline =
        new Pipeline(bench, Mode.TEXT, intake, ledger, new KnownFindings(), Optional.empty());
    ChainResult result =
        pipeline.format(List.of(source), new WorkingFiles(bench.sandbox.store())).get(0);
    if (bench.cancellation.isRequested()) {
      ledger.skipped(source.path(), Skip.CANCELLED);
      return Optional.empty();
    }
    pipeline.lintAndReport(List.of(result), ChainResult::content);
    return Optional.of(result.content().text());
  }
}
