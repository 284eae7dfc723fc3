package dev.turnfmt.cli.install;

import java.lang.module.ModuleDescriptor.Version;
import java.util.Optional;

/**
 * The first release of a host that has something which turnfmt relies on.
 *
 * @param consequence what happens in an older one
 * @param harmfulEvent the event that must not be registered in an older one
 */
record Floor(Version version, String consequence, Optional<String> harmfulEvent) {
  /** An older release does less. */
  static Floor lacking(String version, String consequence) {
    return new Floor(Version.parse(version), consequence, Optional.empty());
  }

  /** An older release is damaged by a hook for an event. */
  static Floor harmedBy(String event, String version, String consequence) {
    return new Floor(Version.parse(version), consequence, Optional.of(event));
  }
}
