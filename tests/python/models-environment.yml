# For make_model_fixtures.py alone. The tests read its committed output, and need none of this.
name: glassnet-models
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch-cpu
  - onnxscript
  - keras
  - scikit-learn
  - skl2onnx
  - onnxruntime
  - safetensors
