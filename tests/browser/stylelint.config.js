export default {
  extends: "stylelint-config-recommended",
  rules: {
    // Rules are grouped by the part that they style, not by specificity.
    "no-descending-specificity": null,
    // Older Safaris ignore `(width < 56rem)`.
    "media-feature-range-notation": "prefix",
  },
};
