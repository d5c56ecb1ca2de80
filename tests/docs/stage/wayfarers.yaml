templates:
  pedlar: {talk: pedlar}
