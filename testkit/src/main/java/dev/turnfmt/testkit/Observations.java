package dev.turnfmt.testkit;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What a spy has seen, and what a check of the contract wants of it. Any thread may use it. */
final class Observations {
  /** Each continues a sentence that starts with the subject's name. */
  final Set<String> breaches = new CopyOnWriteArraySet<>();

  final Set<Path> cacheFolders = new CopyOnWriteArraySet<>();

  /** Has the next piece of work begin with the calls that a flush alone would not make. */
  final AtomicBoolean wantsPreparation = new AtomicBoolean();

  /** While there is one, calls are made to overlap. */
  volatile Optional<Rush> rush = Optional.empty();

  /** While there is one, a step's call is a dry run, whose end it learns. */
  volatile Optional<CompletableFuture<Boolean>> dryRun = Optional.empty();

  private volatile Optional<Throwable> latestCrash = Optional.empty();

  /** Passes a call on, and keeps what it throws, of which a report has only a summary. */
  @Nullable Object notingCrash(Proxies.Call call) throws Throwable {
    try {
      return call.proceed();
    } catch (RuntimeException | Error e) {
      latestCrash = Optional.of(e);
      throw e;
    }
  }

  AssertionError withCrash(AssertionError failure) {
    latestCrash.ifPresent(failure::addSuppressed);
    return failure;
  }
}
