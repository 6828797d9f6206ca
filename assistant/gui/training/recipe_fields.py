"""The choices of tuning: by descent, or by hand."""

from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox, QWidget

from assistant.gui.training.fields import Field, choice, fraction, group, hint, stack, whole_number
from assistant.gui.training.models import ModelChoice
from assistant.language.weights import PaperWeights
from assistant.training.options import LAMBDA_BOUNDS, LONGEST_HISTORY, TuningOptions

_USUAL = TuningOptions()


class HistoryField(Field):
    """No longer than the chosen model's own."""

    def __init__(self, model: ModelChoice) -> None:
        self.box: QSpinBox = whole_number(_USUAL.history, 1, LONGEST_HISTORY)
        super().__init__(model.tr("&History size"), self.box)
        self._model = model
        model.currentIndexChanged.connect(self._follow_model)
        self._follow_model()

    def _follow_model(self) -> None:
        most = self._model.entry().history or LONGEST_HISTORY
        self.box.setMaximum(most)
        self.explain(self.tr("Words read on each side of a gap; this model has {}.").format(most))


class DescentFields(QWidget):
    def __init__(self, model: ModelChoice) -> None:
        super().__init__()
        self.recipe = choice({"full": self.tr("Full"), "paper": self.tr("The paper’s")})
        self.history = HistoryField(model)
        self.epochs = whole_number(_USUAL.epochs, 1, 1000)
        self.rate = fraction(_USUAL.rate, 0, 10, 0.01)
        self.alpha_rate = fraction(_USUAL.alpha_rate, 0, 10, 0.001)
        self.lambda_rate = fraction(_USUAL.lambda_rate, 0, 10, 0.001)
        self._recipe = Field(self.tr("&Recipe"), self.recipe)
        epochs = Field(self.tr("Ep&ochs"), self.epochs, self.tr("Passes over the examples."))
        rate = self.tr("The size of each step. Lower it if the error jumps.")
        alpha = self.tr("Steps of α, the balance of word order and meaning.")
        lambdas = self.tr("Steps of λ, the weight of a word at each distance.")
        self._rates = {
            Field(self.tr("&Learning rate"), self.rate, rate): "full",
            Field(self.tr("&Learning rate of α"), self.alpha_rate, alpha): "paper",
            Field(self.tr("Learn&ing rate of λ"), self.lambda_rate, lambdas): "paper",
        }
        self._tuning = group(self.history, epochs, *self._rates, spacing=8)
        stack(self, self._recipe, self._tuning, spacing=8)
        self.recipe.currentIndexChanged.connect(self._follow_recipe)
        self._follow_recipe()

    def offer_tuning(self, is_offered: bool) -> None:
        """Otherwise only the recipe is asked for."""
        self._tuning.setVisible(is_offered)

    def options(self) -> TuningOptions:
        return TuningOptions(
            recipe=self.recipe.currentData(),
            history=self.history.box.value(),
            epochs=self.epochs.value(),
            rate=self.rate.value(),
            alpha_rate=self.alpha_rate.value(),
            lambda_rate=self.lambda_rate.value(),
        )

    def _follow_recipe(self) -> None:
        chosen = self.recipe.currentData()
        explanations = {
            "full": self.tr("Weighs every kind of clue. The best for writing."),
            "paper": self.tr("The published method: simpler, and less accurate."),
        }
        self._recipe.explain(explanations[chosen])
        for field, recipe in self._rates.items():
            field.setVisible(recipe == chosen)


class HandFields(QWidget):
    def __init__(self, model: ModelChoice) -> None:
        super().__init__()
        self.alpha = fraction(0.5, 0, 1, 0.05)
        self.history = HistoryField(model)
        alpha = self.tr(
            "α balances word order against meaning: 1 is word order alone (Naive Bayes),"
            " 0 meaning alone (LSA)."
        )
        lambdas = self.tr(
            "λ is how much a word counts: λ1 for the second word from the gap, λ2 for the third."
            " The nearest word’s, λ0, is 1 divided by their product."
        )
        alpha_field = Field(self.tr("B&alance, α"), self.alpha, alpha)
        column = stack(self, alpha_field, self.history, hint(lambdas), spacing=8)
        self.before: list[QDoubleSpinBox] = []
        self.after: list[QDoubleSpinBox] = []
        self._distances: dict[Field, int] = {}
        sides = (self.before, self.tr("λ{} before")), (self.after, self.tr("λ{} after"))
        for boxes, label in sides:
            for distance in range(1, LONGEST_HISTORY):
                boxes.append(box := fraction(1, *LAMBDA_BOUNDS, 0.05))
                column.addWidget(field := Field(label.format(distance), box))
                box.setAccessibleDescription(lambdas)
                self._distances[field] = distance
        self.history.box.valueChanged.connect(self._follow_history)
        self._follow_history()

    def weights(self) -> PaperWeights:
        count = self.history.box.value() - 1
        before, after = (
            tuple(box.value() for box in side[:count]) for side in (self.before, self.after)
        )
        return PaperWeights(self.alpha.value(), before, after)

    def _follow_history(self) -> None:
        for field, distance in self._distances.items():
            field.setVisible(distance < self.history.box.value())
