package dev.turnfmt.benchmarks.micro;

import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.services.Sha256Detector;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Fingerprinting a file's content, beside the digest alone. */
@State(Scope.Thread)
public class DetectionBenchmark {
  @Param({"1024", "10240", "1048576", "5242880"})
  public int size;

  private final ChangeDetector detector = new Sha256Detector();
  private MessageDigest digest;
  private byte[] content;
  private Source source;

  @Setup
  public void prepare() throws NoSuchAlgorithmException {
    digest = MessageDigest.getInstance("SHA-256");
    content = SourceText.of(size, 0);
    source = Source.of(Path.of("a.ts"), content);
  }

  @Benchmark
  public byte[] turnfmt() {
    return detector.fingerprint(source);
  }

  @Benchmark
  public byte[] baseline() {
    return digest.digest(content);
  }
}
