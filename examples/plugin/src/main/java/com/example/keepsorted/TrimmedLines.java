package com.example.keepsorted;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Source;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Spares the model the news that only line ends or trailing spaces have changed. */
public final class TrimmedLines implements ChangeDetector {
  @Override
  public String id() {
    return "trimmed-lines";
  }

  @Override
  public byte[] fingerprint(Source source) {
    // Latin-1 keeps every byte, whatever the file's encoding.
    String trimmed =
        new String(source.bytes(), ISO_8859_1)
            .lines()
            .map(String::stripTrailing)
            .collect(joining("\n"));
    try {
      return MessageDigest.getInstance("SHA-256").digest(trimmed.getBytes(ISO_8859_1));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
