export default {
  extends: "stylelint-config-recommended",
  // Rules are grouped by the part that they style, not by specificity.
  rules: { "no-descending-specificity": null },
};
