package dev.turnfmt.engine.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256. */
public final class Digests {
  private static final ThreadLocal<MessageDigest> SHA_256 =
      ThreadLocal.withInitial(Digests::create);

  private Digests() {}

  public static byte[] sha256(ByteBuffer content) {
    MessageDigest digest = SHA_256.get();
    digest.update(content);
    return digest.digest();
  }

  /** Returns a digest of text that is fit for a file name. */
  public static String hex(String text) {
    return hex(text.getBytes(UTF_8));
  }

  public static String hex(byte[] content) {
    return HexFormat.of().formatHex(sha256(ByteBuffer.wrap(content)), 0, 16);
  }

  private static MessageDigest create() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
