#include "core/learn/convolution.hpp"
#include "core/learn/scorer.hpp"
#include "tests/helpers/fixtures.hpp"

#include <hwy/targets.h>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

Rows randomRows(Random& random, Eigen::Index rows, Eigen::Index columns) {
    Rows matrix(rows, columns);
    std::ranges::generate(matrix.reshaped(), [&] { return static_cast<float>(random.between(-1, 1)); });
    return matrix;
}

ConvolutionShape smallShape() {
    return {5, 2, 3, 16, 32, {1, 2}, {1, 2}, {3}};
}

SequenceInputs randomInputs(Random& random, Eigen::Index length) {
    SequenceInputs inputs{std::vector<std::uint16_t>(2 * length), randomRows(random, length, 3)};
    std::ranges::generate(inputs.tokens, [&] { return static_cast<std::uint16_t>(random.below(5)); });
    return inputs;
}

} // namespace

class ConvolutionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void productsAreEigensOnEveryProcessor() {
        Random random(1);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const Eigen::Index width : {16, 32, 48}) {
                const Rows left = randomRows(random, 21, 13);
                const Rows right = randomRows(random, 13, width);
                Rows sum = Rows::Ones(21, width);
                addProduct(LeftFactor::of(left), right.data(), width, sum.data());
                QVERIFY(sum.isApprox(Rows::Ones(21, width) + left * right, 1e-5F));
                Rows turned = Rows::Zero(13, width);
                addProduct(LeftFactor::of(left).transposed(), sum.data(), width, turned.data());
                QVERIFY(turned.isApprox(left.transpose() * sum, 1e-5F));
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void theGradientIsThatOfSmallSteps() {
        Random random(2);
        const ConvolutionShape shape = smallShape();
        Layers weights = randomLayers(shape, random);
        const SequenceInputs inputs = randomInputs(random, 48);
        const Rows slopes = randomRows(random, 48, ConvolutionShape::outputs);
        ConvolutionRun run(shape, weights);
        Layers gradient = zeroLayers(shape);
        std::ignore = run.forward(inputs, ConvolutionRun::Purpose::learn);
        run.backward(inputs, slopes, gradient);
        for (std::size_t layer = 0; layer < weights.size(); ++layer) {
            const Rows original = weights[layer];
            const auto lossAt = [&](float step) {
                weights[layer] = original + step * gradient[layer].normalized();
                return run.forward(inputs, ConvolutionRun::Purpose::predict).cwiseProduct(slopes).cast<double>().sum();
            };
            const double measured = (lossAt(0.002F) - lossAt(-0.002F)) / 0.004;
            QVERIFY2(std::abs(measured / gradient[layer].norm() - 1) < 0.03, qPrintable(QString::number(layer)));
            weights[layer] = original;
        }
    }

    void noOutputSeesBeyondTheReach() {
        Random random(3);
        const ConvolutionShape shape = smallShape();
        const Layers weights = randomLayers(shape, random);
        SequenceInputs inputs = randomInputs(random, 160);
        ConvolutionRun run(shape, weights);
        const Rows before = run.forward(inputs, ConvolutionRun::Purpose::predict);
        inputs.features.row(40).array() += 5;
        const Rows change = run.forward(inputs, ConvolutionRun::Purpose::predict) - before;
        QVERIFY(change.row(60).norm() > 0);
        QCOMPARE(change.bottomRows(160 - 41 - shape.reach()).norm(), 0.0F);
    }

    void aScorerLearnsWhatNoLineCanTell() {
        Random random(4);
        Rows features = randomRows(random, 2'000, 3);
        features.col(2).setOnes();
        const Eigen::Array<bool, Eigen::Dynamic, 1> truth = features.col(0).array() * features.col(1).array() > 0;
        Cases cases;
        for (Eigen::Index row = 0; row < 1'500; ++row) {
            cases.add(features.row(row), truth[row]);
        }
        Scorer scorer = Scorer::untrained(3, kernelWidth);
        cases.fit(scorer, 800, {0.03F, 0}, {});
        QVERIFY(((scorer(features).array() > 0) == truth).tail(500).count() > 470);
    }
};

QTEST_GUILESS_MAIN(ConvolutionTest)
#include "convolution_test.moc"
