package dev.turnfmt.engine.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FrameTest {
  private static final Frame.Head HEAD =
      new Frame.Head(7, Instant.ofEpochMilli(1_700_000_000_000L), "pi", "turn", Path.of("/p"));
  private static final Entry.Change CHANGE =
      new Entry.Change(
          ByteBuffer.wrap(new byte[] {'a', (byte) 0xE9}), ByteBuffer.wrap("b\n".getBytes(UTF_8)));
  private static final Frame EVERY_KIND =
      new Frame(
          HEAD,
          List.of(
              new Entry.Ran("é\n.ts", List.of("x", "y"), true, Optional.of(CHANGE)),
              new Entry.Ran("b", List.of("x"), false, Optional.empty()),
              new Entry.Skipped("c", "binary"),
              new Entry.Failed("x", "exit", 2, List.of("d"), "bad"),
              new Entry.Ended(12, 3, 1, 0),
              new Entry.Undone(List.of("é\n.ts"), true)));
  private static final Frame SMALL = new Frame(HEAD, List.of(new Entry.Skipped("e", "missing")));

  private static final String VERSION_ONE =
      """
      ff746668000000b3a71f554c00000000000000070000018bcfe56800000000027069000000047475726e0000
      00022f705200000006c3a90a2e7473000000020000000178000000017979790000000261e900000002620a52
      00000001620000000100000001786e6e5300000001630000000662696e617279460000000178000000046578
      6974000000020000000100000001640000000362616445000000000000000c00000003000000010000000055
      0000000100000006c3a90a2e747379
      """;

  @Test
  void readsAndWritesVersionOne() {
    byte[] stored = HexFormat.of().parseHex(VERSION_ONE.replace("\n", ""));
    assertThat(read(stored)).containsExactly(EVERY_KIND);
    assertThat(bytes(EVERY_KIND)).isEqualTo(stored);
  }

  @Test
  void aFrameCutAnywhereCostsNoOther() {
    byte[] whole = bytes(EVERY_KIND);
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThat(read(bytes(SMALL), cut, bytes(SMALL), cut)).containsExactly(SMALL, SMALL);
    }
  }

  @Test
  void aFrameWithAnyBitFlippedIsPassedOver() {
    for (int bit = 0; bit < bytes(EVERY_KIND).length * Byte.SIZE; bit++) {
      byte[] damaged = bytes(EVERY_KIND);
      damaged[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
      assertThat(read(damaged, bytes(SMALL))).containsExactly(SMALL);
    }
  }

  static ByteBuffer stored(Frame frame) {
    FrameWriter writer = new FrameWriter(frame.head());
    frame.entries().forEach(writer::add);
    return writer.take();
  }

  private static byte[] bytes(Frame frame) {
    ByteBuffer stored = stored(frame);
    byte[] bytes = new byte[stored.remaining()];
    stored.get(bytes);
    return bytes;
  }

  private static List<Frame> read(byte[]... parts) {
    ByteBuffer joined = ByteBuffer.allocate(4096);
    Arrays.stream(parts).forEach(joined::put);
    return FrameReader.read(joined.flip());
  }
}
