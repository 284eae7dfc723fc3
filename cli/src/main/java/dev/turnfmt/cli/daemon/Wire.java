package dev.turnfmt.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;

/** Messages on the daemon's socket: a list of byte strings, each after its length. */
final class Wire {
  static final String HOOK = "hook";
  static final String STATUS = "status";
  static final String STOP = "stop";

  /** The daemon's first reply to a hook, when it takes it. */
  static final String ACCEPTED = "accepted";

  private static final int MAX_BYTES = 96 << 20;

  private Wire() {}

  static void send(SocketChannel channel, String... fields) throws IOException {
    send(channel, List.of(fields), new byte[0]);
  }

  /** Sends text fields, and after them one of bytes. */
  static void send(SocketChannel channel, List<String> fields, byte[] last) throws IOException {
    List<byte[]> encoded = new ArrayList<>();
    int size = Integer.BYTES + last.length;
    for (String field : fields) {
      byte[] bytes = field.getBytes(UTF_8);
      encoded.add(bytes);
      size += Integer.BYTES + bytes.length;
    }
    encoded.add(last);
    ByteBuffer message = ByteBuffer.allocate(Integer.BYTES + size).putInt(size);
    for (byte[] field : encoded) {
      message.putInt(field.length).put(field);
    }
    message.flip();
    while (message.hasRemaining()) {
      channel.write(message);
    }
  }

  static List<byte[]> receive(SocketChannel channel) throws IOException {
    ByteBuffer message = read(channel, read(channel, Integer.BYTES).getInt());
    List<byte[]> fields = new ArrayList<>();
    while (message.remaining() >= Integer.BYTES) {
      int length = message.getInt();
      if (length < 0 || length > message.remaining()) {
        throw new IOException("a malformed message");
      }
      byte[] field = new byte[length];
      message.get(field);
      fields.add(field);
    }
    return fields;
  }

  static String text(List<byte[]> message, int index) throws IOException {
    if (index >= message.size()) {
      throw new IOException("a message is too short");
    }
    return new String(message.get(index), UTF_8);
  }

  private static ByteBuffer read(SocketChannel channel, int size) throws IOException {
    if (size < 0 || size > MAX_BYTES) {
      throw new IOException("a message is too long");
    }
    ByteBuffer buffer = ByteBuffer.allocate(size);
    while (buffer.hasRemaining()) {
      if (channel.read(buffer) < 0) {
        throw new EOFException();
      }
    }
    return buffer.flip();
  }
}
