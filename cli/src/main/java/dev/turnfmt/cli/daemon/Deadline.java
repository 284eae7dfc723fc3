package dev.turnfmt.cli.daemon;

import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Closes a channel whose other end stays silent, which ends a read that would wait for ever. */
final class Deadline implements Runnable {
  private final SocketChannel channel;
  private final long millis;
  private final CountDownLatch lifted = new CountDownLatch(1);

  private Deadline(SocketChannel channel, long millis) {
    this.channel = channel;
    this.millis = millis;
  }

  static Deadline closeAfter(SocketChannel channel, long millis) {
    Deadline deadline = new Deadline(channel, millis);
    Thread thread = new Thread(deadline, "turnfmt-deadline");
    thread.setDaemon(true);
    thread.start();
    return deadline;
  }

  void lift() {
    lifted.countDown();
  }

  @Override
  public void run() {
    try {
      if (!lifted.await(millis, TimeUnit.MILLISECONDS)) {
        channel.close();
      }
    } catch (IOException | InterruptedException ignored) {
      // Nothing interrupts this thread, and a channel that cannot be closed is closed already.
    }
  }
}
