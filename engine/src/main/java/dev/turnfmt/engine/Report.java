package dev.turnfmt.engine;

import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.report.Tally;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a flush did. Paths are relative to the session's working directory, and sorted. It is
 * immutable.
 */
public final class Report {
  static final Report EMPTY = new Report(Summary.EMPTY);

  private final Summary summary;
  private final Optional<String> openErrors;
  private final Optional<String> hold;

  Report(Summary summary) {
    this(summary, Optional.empty(), Optional.empty());
  }

  Report(Summary summary, Optional<String> openErrors, Optional<String> hold) {
    this.summary = summary;
    this.openErrors = openErrors;
    this.hold = hold;
  }

  /** Returns the files whose bytes differ now, or would if the result were not only looked at. */
  public List<String> changed() {
    return summary.changed();
  }

  /** Returns the files that needed no change. A file at fault is never among them. */
  public List<String> unchanged() {
    return summary.unchanged();
  }

  /** Returns the files that were left alone. */
  public List<Skipped> skipped() {
    return summary.skipped().stream().map(Skipped::new).toList();
  }

  /** Returns the failures of formatters. */
  public List<Failure> failures() {
    return summary.failures().stream().map(Failure::new).toList();
  }

  /** Returns the findings of linters. */
  public List<Finding> diagnostics() {
    return summary.findings().stream().map(Finding::new).toList();
  }

  /** Returns what to tell the model, in under 8,000 characters, if there is anything. */
  public Optional<String> message() {
    return summary.message();
  }

  /**
   * Returns, under {@code finishClean}, a text for the model that lists the errors that are new in
   * this session and still stand. The host refuses the {@code git commit} with it, or asks for one
   * more turn. The same errors never hold twice, and at most three holds come in a row.
   */
  public Optional<String> hold() {
    return hold;
  }

  /**
   * Returns the list of a {@link #hold()}, without its advice and also if the errors have held
   * before. It is for a host that hands the work to another agent.
   */
  public Optional<String> openErrors() {
    return openErrors;
  }

  /** Returns what to tell the person. */
  public List<String> notices() {
    return typedNotices().stream().map(Notice::text).toList();
  }

  /** Returns the {@linkplain #notices() notices}, each with what it is about. */
  public List<Notice> typedNotices() {
    return summary.notices().stream().map(Notice::new).toList();
  }

  /** Returns one line for a status bar, if a formatter ran. */
  public Optional<String> status() {
    return summary.status();
  }

  @Override
  public String toString() {
    return summary.toString();
  }

  /** A file that was left alone. */
  public static final class Skipped {
    private final Tally.Skipped skipped;

    private Skipped(Tally.Skipped skipped) {
      this.skipped = skipped;
    }

    /** Returns the file. */
    public String path() {
      return skipped.path();
    }

    /** Returns the reason, such as {@code too-large}. Later releases may add reasons. */
    public String reason() {
      return skipped.reason().word();
    }

    @Override
    public String toString() {
      return path() + ": " + reason();
    }
  }

  /** Something to tell the person. */
  public static final class Notice {
    private final dev.turnfmt.engine.report.Notice notice;

    private Notice(dev.turnfmt.engine.report.Notice notice) {
      this.notice = notice;
    }

    /**
     * Returns {@code config-error}, {@code unavailable} (a tool cannot run), {@code
     * formatter-failed}, {@code linter-failed}, {@code plugin-failed} (a plugin threw, or cannot be
     * loaded), {@code untrusted}, {@code paused} or {@code other}. Later releases may add kinds.
     */
    public String kind() {
      return notice.kind().name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the name of the formatter or linter, if it is about one. */
    public Optional<String> tool() {
      return Optional.of(notice.tool()).filter(name -> !name.isEmpty());
    }

    /** Returns the whole text, whose wording may change between releases. */
    public String text() {
      return notice.text();
    }

    @Override
    public String toString() {
      return text();
    }
  }

  /** A failure of one formatter on one or more files. */
  public static final class Failure {
    private final Summary.Failure failure;

    private Failure(Summary.Failure failure) {
      this.failure = failure;
    }

    /** Returns the formatter's name, or {@code turnfmt} if a result could not be written. */
    public String formatter() {
      return failure.fault().formatter();
    }

    /** Returns {@code exit}, {@code timeout}, {@code crash} or {@code emptied}. */
    public String kind() {
      return failure.fault().kind();
    }

    /** Returns the exit status, if there was one. */
    public OptionalInt exitCode() {
      int code = failure.fault().exitCode();
      return code < 0 ? OptionalInt.empty() : OptionalInt.of(code);
    }

    /** Returns the files at fault. */
    public List<String> files() {
      return failure.files();
    }

    /**
     * Returns the tail of the formatter's stderr, or what its plugin threw. The tail of stdout
     * comes first if stderr is empty or {@code formatterOutput.onFailure} is {@code "both"}.
     */
    public String output() {
      return failure.output();
    }

    @Override
    public String toString() {
      return formatter() + " (" + kind() + ") on " + files() + ": " + output();
    }
  }

  /** A finding of a linter. */
  public static final class Finding {
    private final Tally.Finding finding;

    private Finding(Tally.Finding finding) {
      this.finding = finding;
    }

    /** Returns the linter's name. */
    public String linter() {
      return finding.linter();
    }

    /** Returns the file. */
    public String path() {
      return finding.path();
    }

    /** Returns the line in the formatted text, from 1. */
    public int line() {
      return finding.diagnostic().line();
    }

    /** Returns the column, from 1. */
    public int column() {
      return finding.diagnostic().column();
    }

    /** Returns {@code error} or {@code warning}. */
    public String severity() {
      return finding.diagnostic().severity().name().toLowerCase(Locale.ROOT);
    }

    /** Returns the name of the rule, or the empty string. */
    public String rule() {
      return finding.diagnostic().rule();
    }

    /** Returns the linter's message. */
    public String message() {
      return finding.diagnostic().message();
    }

    @Override
    public String toString() {
      return path() + ":" + line() + ":" + column() + " " + severity() + " " + message();
    }
  }
}
