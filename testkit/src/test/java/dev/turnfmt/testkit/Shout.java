package dev.turnfmt.testkit;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A lawful formatter to upper case, of which a test overrides one part. */
class Shout implements Formatter {
  static final Map<String, String> EXAMPLES = Map.of("a\n", "A\n", "b\n", "B\n");
  static final Command TR = Command.of("tr", "a-z", "A-Z");
  static final Command IN_PLACE =
      Command.of("sh", "-c", "for f; do tr a-z A-Z <\"$f\" >\"$f~\"; mv \"$f~\" \"$f\"; done", "-");

  interface Each {
    String format(Source source, Context context) throws Exception;
  }

  interface Batch {
    List<Outcome> format(List<Source> sources, Context context) throws ToolException;
  }

  interface Deed {
    void accept(Path file, Context context) throws Exception;
  }

  static Shout each(Each each) {
    return new Shout() {
      @Override
      String format(Source source, Context context) throws Exception {
        return each.format(source, context);
      }
    };
  }

  static Shout batch(Batch batch) {
    return new Shout() {
      @Override
      public List<Outcome> format(List<Source> sources, Context context) throws ToolException {
        return batch.format(sources, context);
      }
    };
  }

  /** Returns one that gives the right result, after doing something for each file. */
  static Shout after(Deed deed) {
    return each(
        (source, context) -> {
          deed.accept(source.path(), context);
          return upper(source.text());
        });
  }

  static Shout availableAfter(Deed deed) {
    return new Shout() {
      @Override
      public Availability availability(Path file, Context context) {
        try {
          deed.accept(file, context);
          return Availability.available();
        } catch (Exception e) {
          return Availability.missing(e.toString());
        }
      }
    };
  }

  static String upper(String text) {
    return text.toUpperCase(Locale.ROOT);
  }

  static Outcome outcome(Source source) {
    return Outcome.formatted(upper(source.text()));
  }

  static int startProcess() throws IOException, InterruptedException {
    return new ProcessBuilder("true").start().waitFor();
  }

  @Override
  public String id() {
    return "shout";
  }

  @Override
  public List<Outcome> format(List<Source> sources, Context context) throws ToolException {
    return context.formatEach(
        sources,
        source -> {
          try {
            return Outcome.formatted(format(source, context));
          } catch (Exception e) {
            throw ToolException.failed(e.toString());
          }
        });
  }

  String format(Source source, Context context) throws Exception {
    return upper(source.text());
  }

  void assertKeepsContract() {
    FormatterTester.of(this).assertKeepsContract(".txt", EXAMPLES);
  }
}
