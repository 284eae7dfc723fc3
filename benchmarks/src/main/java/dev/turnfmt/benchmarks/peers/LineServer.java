package dev.turnfmt.benchmarks.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;

/** A resident process that answers each line with a line. */
final class LineServer implements AutoCloseable {
  private final Process process;
  private final BufferedWriter requests;
  private final BufferedReader replies;

  LineServer(ProcessBuilder builder) throws IOException {
    process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    requests = process.outputWriter(UTF_8);
    replies = process.inputReader(UTF_8);
  }

  long pid() {
    return process.pid();
  }

  String ask(String line) throws IOException {
    requests.write(line + "\n");
    requests.flush();
    String reply = replies.readLine();
    if (reply == null) {
      throw new IOException("the process ended without answering " + line);
    }
    return reply;
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
