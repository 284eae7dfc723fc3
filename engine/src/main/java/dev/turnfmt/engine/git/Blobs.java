package dev.turnfmt.engine.git;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.turnfmt.api.Source;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The names that git gives to content, without running git. */
final class Blobs {
  private static final int SHA_1_DIGITS = 40;

  private Blobs() {}

  /** Says whether an id, of either of git's formats, is that of content as it stands. */
  static boolean names(String id, Source content) {
    return id.equals(id(id.length() == SHA_1_DIGITS ? "SHA-1" : "SHA-256", content));
  }

  /** Returns where a repository of the usual format keeps content that it has not packed. */
  static String loosePath(Source content) {
    String id = id("SHA-1", content);
    return "objects/" + id.substring(0, 2) + "/" + id.substring(2);
  }

  private static String id(String algorithm, Source content) {
    ByteBuffer bytes = content.buffer();
    try {
      MessageDigest digest = MessageDigest.getInstance(algorithm);
      digest.update(("blob " + bytes.remaining() + "\0").getBytes(US_ASCII));
      digest.update(bytes);
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has " + algorithm, e);
    }
  }
}
