package ir

// OpCount is one more than the last Op.
const OpCount = opCount
