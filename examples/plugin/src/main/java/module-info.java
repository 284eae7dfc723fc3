/** A turnfmt plugin. META-INF/services names the same providers, for the class path. */
module com.example.keepsorted {
  requires dev.turnfmt.api;

  provides dev.turnfmt.api.ChainStep with
      com.example.keepsorted.UntilStable;
  provides dev.turnfmt.api.ChangeDetector with
      com.example.keepsorted.TrimmedLines;
  provides dev.turnfmt.api.Formatter with
      com.example.keepsorted.KeepSorted;
}
