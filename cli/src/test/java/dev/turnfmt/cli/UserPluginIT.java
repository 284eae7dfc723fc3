package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UserPluginIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  /** A formatter in which someone has left a debugging line. */
  public static final class Noisy implements TextFormatter {
    @Override
    public String id() {
      return "noisy";
    }

    @Override
    public String format(String text, Path file, Context context) {
      System.out.println("a plugin's noise");
      return text.toUpperCase(Locale.ROOT);
    }
  }

  @Test
  void aPluginLoadsFromTheDataFolderAndCannotCorruptTheProtocol() throws IOException {
    scratch.env.put("XDG_DATA_HOME", scratch.top.resolve("data").toString());
    scratch.write(
        "../data/turnfmt/plugins/noisy.jar", PluginJar.of("noisy", "1.0.0", "", Noisy.class));
    scratch.config("'chains': {'.txt': ['noisy']}");
    try (ServeClient client = new ServeClient(scratch)) {
      String session = client.open();
      client.write(session, "a.txt", "quiet\n");
      assertThat(client.flush(session).at("/changed/0").asString()).isEqualTo("a.txt");
    }
    assertThat(scratch.read("a.txt")).isEqualTo("QUIET\n");
  }
}
