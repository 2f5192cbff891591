/** The lines with which a learner saves a file for the check. */

export const SAVING_LINES = [
  "weights = dict(W1=W1, b1=b1, W2=W2, b2=b2)",
  "gradients = dict(dW1=dW1, db1=db1, dW2=dW2, db2=db2)",
  'np.savez("backprop.npz", X=X, y=y, loss=loss, **weights, **gradients)',
].join("\n");
