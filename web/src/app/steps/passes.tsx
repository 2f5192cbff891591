/** The stages from the first weighted sum to the loss, and back to a weight's gradient. */

import { maxIndex } from "d3-array";
import type { Architecture, Step } from "../../engine/core/core.mjs";
import { ACTIVATIONS, type Activation } from "../../experiment/activations";
import { networkText } from "../../i18n/network";
import { optionName } from "../../i18n/settings";
import { stepsText } from "../../i18n/steps";
import { ColumnHeads } from "../../ui/column-heads";
import type { Workbench } from "../../workbench";
import { useWorkbench } from "../context";
import { namesOf } from "../names";
import { type StageProps, UnitChooser, WeightChooser } from "./choosers";
import { normalisationOf } from "./normalisation";
import { symbolsOf } from "./symbols";
import { type Equation, Equations, figure, operand, SumTable, Working } from "./working";

const shapeNow = (workbench: Workbench) => workbench.architecture.value as Architecture;

function formulasOf(workbench: Workbench, layer: number): [value: string, slope: string] {
  const { activations, head } = shapeNow(workbench);
  const name = activations[layer] ?? head.output;
  const called = optionName("activation", name);
  return ACTIVATIONS[name as Activation]?.formulas ?? [`${called}(z)`, `${called}′(z)`];
}

/** The lines of layers that bring their own formulas, on one side of the activation. */
function ownLines(steps: Step[], unit: number, followsActivation: boolean) {
  const own = steps.filter((step) => step.followsActivation === followsActivation);
  const [value, gradient] = followsActivation ? ["a", "∂L/∂a"] : ["z", "δ"];
  const line = (symbol: string, kind: string, formula: string, values: Float32Array) => ({
    symbol: `${symbol} (${kind})`,
    formula,
    value: values[unit],
  });
  return {
    input: own[0]?.input[unit],
    outputGradient: own.at(-1)?.outputGradient[unit],
    inputGradient: own[0]?.inputGradient[unit],
    forward: own.map((step) => line(value, step.kind, step.formula, step.output)),
    backward: own
      .map((step) => line(gradient, step.kind, step.derivative, step.inputGradient))
      .reverse(),
  };
}

export function ForwardStage(props: StageProps) {
  const workbench = useWorkbench();
  const { shortName, skips } = namesOf(workbench);
  const text = stepsText();
  const { layer, unit } = props.stop;
  const { forward, layers } = props.trace;
  const symbols = symbolsOf(layer, props.course);
  const { preActivation, activated, factor, output, steps } = layers[layer];
  const [before, after] = [ownLines(steps, unit, false), ownLines(steps, unit, true)];
  const [z, f, a] = [preActivation[unit], activated[unit], after.input ?? output[unit]];
  const skipped = skips(layer) ? layers[layer - 1].output[unit] : undefined;
  const isScaled = factor[unit] !== 1;
  const isPlain = !isScaled && skipped === undefined;
  const isSoftmax = layer === layers.length - 1 && shapeNow(workbench).head.output === "softmax";
  const [formula] = isSoftmax ? ["exp(z) / Σ exp(zₖ)"] : formulasOf(workbench, layer);
  const norm = normalisationOf(shapeNow(workbench), props);
  const activation: Equation = {
    symbol: isPlain ? symbols.output : norm.renamed("f(z)"),
    formula: norm.renamed(formula),
    numbers:
      formula === "z"
        ? ""
        : formula.replace(/(\(|, )z\)/, `$1${figure(z)})`).replace(/\bz(?!ₖ)/g, operand(z)),
    value: f,
  };
  const finish = !isPlain && {
    symbol: symbols.output,
    formula: `${norm.renamed("f(z)")}${isScaled ? ` · ${text.mask}` : ""}${skipped === undefined ? "" : ` + ${text.skipped}`}`,
    numbers: `${figure(f)}${isScaled ? ` · ${figure(factor[unit])}` : ""}${skipped === undefined ? "" : ` + ${operand(skipped)}`}`,
    value: a,
  };
  const usual = isSoftmax ? text.says.softmax : formula === "z" ? text.says.sum : text.says.forward;
  const says = norm.says?.forward ?? usual;
  return (
    <Working
      says={isScaled ? `${says} ${text.says.mask}` : says}
      choosers={<UnitChooser {...props} values={output} />}
    >
      <SumTable
        sum={forward}
        heads={[text.from, text.inputAs(symbols.input), text.weightW]}
        nameOf={(input) => shortName(layer, input)}
        extra={text.biasB}
      />
      <Equations
        lines={[
          { symbol: "z", formula: `Σ ${symbols.input} · w + b`, value: forward.total },
          ...norm.forward,
          ...before.forward,
          activation,
          finish,
          ...after.forward,
        ]}
      />
    </Working>
  );
}

function lossEquation(
  workbench: Workbench,
  { trace: { wanted, layers, loss } }: StageProps,
): Equation {
  const { head } = shapeNow(workbench);
  const { output } = layers[layers.length - 1];
  const isAlone = output.length === 1;
  const [a, y, sigma] = [figure(output[0]), operand(wanted[0]), isAlone ? "" : "Σ "];
  const line = (formula: string, numbers: string, isSpelt = isAlone) => ({
    symbol: "L",
    formula,
    numbers: isSpelt ? numbers : "",
    value: loss,
  });
  if (head.loss === "absolute") return line(`${sigma}|ŷ − y|`, `|${a} − ${y}|`);
  if (head.loss === "squared") return line(`½ ${sigma}(ŷ − y)²`, `½ (${a} − ${y})²`);
  if (head.output === "softmax") {
    return line("−Σ y · ln ŷ", `−ln ${figure(output[maxIndex(wanted)])}`, true);
  }
  return line(
    `−${sigma}[y · ln ŷ + (1 − y) · ln(1 − ŷ)]`,
    wanted[0] ? `−ln ${a}` : `−ln(1 − ${a})`,
  );
}

export function LossStage(props: StageProps) {
  const workbench = useWorkbench();
  const { shortName } = namesOf(workbench);
  const text = stepsText();
  const { wanted, layers } = props.trace;
  return (
    <Working says={text.says.loss[shapeNow(workbench).head.loss]}>
      <table class="figures sum">
        <ColumnHeads names={[networkText().output, text.outputY, text.targetY]} />
        <tbody>
          {Array.from(layers[layers.length - 1].output, (value, unit) => (
            <tr key={unit}>
              <th scope="row">{shortName(layers.length, unit)}</th>
              <td>{figure(value)}</td>
              <td>{figure(wanted[unit])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Equations lines={[lossEquation(workbench, props)]} />
    </Working>
  );
}

export function BackwardStage(props: StageProps) {
  const workbench = useWorkbench();
  const { shortName, skips } = namesOf(workbench);
  const text = stepsText();
  const { layer, unit } = props.stop;
  const { backward, layers, wanted } = props.trace;
  const { output, outputGradient, slope, delta, factor, preActivation, steps } = layers[layer];
  const [before, after] = [ownLines(steps, unit, false), ownLines(steps, unit, true)];
  const symbols = symbolsOf(layer, props.course);
  const norm = normalisationOf(shapeNow(workbench), props);
  const bent = norm.renamed("z");
  const [byOutput, bySum] = [`∂L/∂${symbols.output}`, `∂${symbols.output}/∂${bent}`];
  const choosers = <UnitChooser {...props} values={delta} />;
  const error = `${figure(output[unit])} − ${operand(wanted[unit])}`;
  if (slope.length === 0) {
    return (
      <Working says={text.says.cancelled} choosers={choosers}>
        <Equations
          lines={[
            {
              symbol: symbols.delta,
              formula: "∂L/∂z = ŷ − y",
              numbers: error,
              value: before.outputGradient ?? delta[unit],
            },
            ...before.backward,
          ]}
        />
      </Working>
    );
  }
  const isOutput = layer === layers.length - 1;
  const hasSkip = skips(layer + 1);
  const signOf = (inner: string) =>
    shapeNow(workbench).head.loss === "absolute" ? `sign(${inner})` : inner;
  const source = isOutput
    ? { formula: signOf("ŷ − y"), numbers: signOf(error) }
    : { formula: `Σ ${symbols.deltaAbove} · w${hasSkip ? ` + ${text.skipped}` : ""}` };
  const derivative = norm.renamed(formulasOf(workbench, layer)[1]);
  const lines = [
    { symbol: byOutput, ...source, value: outputGradient[unit] },
    ...after.backward,
    { symbol: bent, formula: "", value: preActivation[unit] },
    {
      symbol: bySum,
      formula: factor[unit] === 1 ? derivative : `(${derivative}) · ${text.mask}`,
      value: slope[unit],
    },
    {
      symbol: norm.says ? "∂L/∂u" : symbols.delta,
      formula: `${byOutput} · ${bySum}`,
      numbers: `${figure(after.inputGradient ?? outputGradient[unit])} · ${operand(slope[unit])}`,
      value: before.outputGradient ?? norm.outputGradient ?? delta[unit],
    },
    ...before.backward,
    ...norm.backward,
  ];
  return (
    <Working
      says={isOutput ? text.says.outputDelta : (norm.says?.backward ?? text.says.backward)}
      choosers={choosers}
    >
      {!isOutput && (
        <SumTable
          sum={backward}
          heads={[text.backFrom, symbols.deltaAbove, text.weightW]}
          nameOf={(above) => shortName(layer + 2, above)}
          extra={hasSkip && text.skipped}
        />
      )}
      <Equations lines={lines} />
    </Working>
  );
}

export function GradientStage(props: StageProps) {
  const text = stepsText();
  const { gradient, rows, position, batch, address } = props.trace;
  const isBias = address.input === props.course.widths[address.layer];
  const own = gradient.terms.find(({ index }) => index === position);
  const count = rows.length;
  const symbols = symbolsOf(address.layer, props.course);
  const input = isBias ? "1" : symbols.input;
  const isCentred = shapeNow(useWorkbench()).norms[address.layer] === "batch" && batch > 1;
  const notes = [
    isBias && text.says.biasInput,
    isBias && isCentred && text.says.biasCancels,
    batch === 0 && text.says.alone,
    count < batch && text.says.part(count, batch),
  ];
  return (
    <Working
      says={[text.says.gradient, ...notes.filter(Boolean)].join(" ")}
      choosers={<WeightChooser {...props} />}
    >
      {count > 1 && (
        <SumTable
          sum={gradient}
          heads={[text.example, text.inputAs(input), symbols.delta]}
          nameOf={(at) => String(rows[at] + 1)}
          marked={position}
        />
      )}
      <Equations
        lines={[
          own && {
            symbol: isBias ? "∂L/∂b" : "∂L/∂w",
            formula: `${input} · ${symbols.delta}`,
            numbers: `${figure(own.left)} · ${operand(own.right)}`,
            value: own.product,
          },
          count > 1 && {
            symbol: "g",
            formula: `Σ ${input} · ${symbols.delta} / n`,
            numbers: `${figure(gradient.total)} / ${count}`,
            value: gradient.total / count,
          },
        ]}
      />
    </Working>
  );
}
