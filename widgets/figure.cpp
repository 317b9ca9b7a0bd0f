#include "widgets/figure.hpp"

#include "core/formats/file_kind.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/version.hpp"
#include "widgets/wording.hpp"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <qcustomplot.h>

#include <cmath>
#include <ostream>

namespace spliceglass::widgets {
namespace {

constexpr int fontUnits = 13;
constexpr double pointsPerInch = 72;

constexpr double textMargin = 10;

QSizeF inchesOf(const Figure& figure, const FigureStyle& style) {
    return QSizeF(style.width(), figure.height) * style.pointsPerUnit() / pointsPerInch;
}

void paint(QPaintDevice& device, double dotsPerUnit, const Figure& figure, const FigureStyle& style) {
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    painter.scale(dotsPerUnit, dotsPerUnit);
    painter.fillRect(QRectF(0, 0, style.width(), figure.height), Qt::white);
    painter.setFont(FigureStyle::font());
    figure.draw(painter);
}

QString creator() {
    return "Spliceglass " + toQt(version());
}

} // namespace

QFont FigureStyle::font() {
    // By its real name, since an alias such as "Sans Serif" means another font to each program that opens the file.
    QStringList families = QFont().families();
    families.prepend(QFontInfo(QFont()).family());
    QFont font(families);
    font.setPixelSize(fontUnits);
    // Hinted letters keep their widths at one size only.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

double FigureStyle::pointsPerUnit() const {
    return static_cast<double>(fontPoints) / fontUnits;
}

double FigureStyle::width() const {
    return static_cast<double>(millimetres) / millimetresPerInch * pointsPerInch / pointsPerUnit();
}

QPalette paperPalette() {
    QPalette palette;
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Text, Qt::black);
    return palette;
}

Figure stacked(std::vector<Figure> parts) {
    double height = 0;
    std::ranges::for_each(parts, [&](const Figure& part) { height += std::ceil(part.height); });
    return {height, [parts = std::move(parts)](QCPPainter& painter) {
                double top = 0;
                for (const Figure& part : parts) {
                    painter.save();
                    painter.translate(0, top);
                    part.draw(painter);
                    painter.restore();
                    top += std::ceil(part.height);
                }
            }};
}

Figure textFigure(const QString& text, const FigureStyle& style, QFont::Weight weight) {
    QFont font = FigureStyle::font();
    font.setWeight(weight);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const auto layout = std::make_shared<QTextLayout>(text.simplified(), font);
    layout->setTextOption(wrapping);
    double bottom = textMargin / 2;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(style.width() - 2 * textMargin);
        line.setPosition({textMargin, bottom});
        bottom += line.height();
    }
    layout->endLayout();
    return {bottom + textMargin / 4, [layout](QCPPainter& painter) {
                painter.setPen(QColor(Qt::black));
                layout->draw(&painter, {});
            }};
}

Figure legendFigure(std::vector<Legend::Entry> entries, const FigureStyle& style) {
    const Legend legend(std::move(entries), FigureStyle::font(), style.width() - 2 * textMargin);
    return {legend.height() + 2 * textMargin,
            [legend](QCPPainter& painter) { legend.draw(painter, {textMargin, textMargin}); }};
}

QByteArray svgOf(const Figure& figure, const FigureStyle& style) {
    // The generator takes sizes in whole dots, and these are hundredths of a millimetre.
    constexpr int resolution = 2540;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle(creator());
    generator.setDescription("");
    generator.setResolution(resolution);
    generator.setSize((inchesOf(figure, style) * resolution).toSize());
    generator.setViewBox(QRectF(0, 0, style.width(), figure.height));
    paint(generator, 1, figure, style);
    return buffer.data();
}

QByteArray pdfOf(const Figure& figure, const FigureStyle& style) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(creator());
    // A page is a whole number of points.
    const QSizeF points = inchesOf(figure, style) * pointsPerInch;
    writer.setPageSize(QPageSize(QSize(qRound(points.width()), qCeil(points.height())), {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paint(writer, writer.resolution() * style.pointsPerUnit() / pointsPerInch, figure, style);
    return buffer.data();
}

QImage imageOf(const Figure& figure, const FigureStyle& style) {
    constexpr double longestSide = 32'767; // QPainter's
    constexpr double mostPixels = 250e6;
    const auto resolution = static_cast<double>(style.dotsPerInch);
    const QSizeF pixels = inchesOf(figure, style) * resolution;
    if (std::max(pixels.width(), pixels.height()) > longestSide || pixels.width() * pixels.height() > mostPixels) {
        throw Error({msg::imageTooLarge, std::llround(pixels.width()), std::llround(pixels.height())});
    }
    QImage image(pixels.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    paint(image, pixels.width() / style.width(), figure, style);
    const int dotsPerMetre = qRound(resolution * 1000 / millimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

void requireFigureName(const std::filesystem::path& path) {
    if (const std::string format = extensionOf(path); format != "svg" && format != "pdf" && format != "png") {
        throw Error(msg::figureFormat, FilePlace{path.string()});
    }
}

std::function<void(std::ostream&)> rendered(const Figure& figure, const FigureStyle& style,
                                            const std::filesystem::path& path) {
    requireFigureName(path);
    const std::string format = extensionOf(path);
    if (format == "png") {
        return [image = imageOf(figure, style)](std::ostream& out) {
            QBuffer buffer;
            image.save(&buffer, "PNG");
            out.write(buffer.data().data(), buffer.size());
        };
    }
    return [bytes = (format == "svg" ? svgOf : pdfOf)(figure, style)](std::ostream& out) {
        out.write(bytes.data(), bytes.size());
    };
}

} // namespace spliceglass::widgets
