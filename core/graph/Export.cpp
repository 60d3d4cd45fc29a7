#include "graph/Export.h"

#include "base/Text.h"
#include "base/Value.h"
#include "graph/Figures.h"

#include <QXmlStreamWriter>

#include <cmath>

namespace mortise::graph {
namespace {

double rounded(double value)
{
    return std::round(value * 100) / 100;
}

QString number(double value)
{
    return QString::number(rounded(value), 'g', 12);
}

QString pair(QPointF point)
{
    return number(point.x()) + u',' + number(point.y());
}

QString hex(Colour colour)
{
    return u"#%1"_s.arg(colour & 0xffffff, 6, 16, QChar(u'0'));
}

/// Without the characters that XML forbids, and that would steer a terminal.
QString printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character.isNonCharacter())
            character = QChar::ReplacementCharacter;
    }
    return text;
}

QString quoted(const QString& text)
{
    return u'"' + printable(text).replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s) + u'"';
}

using Json = ValueView::Kind;

void addPlace(ValueBuilder& out, const Location& location, const Workspace& workspace)
{
    if (!location.file.isEmpty()) {
        out.key("file").addText(workspace.relativePath(location.file));
        out.key("line").addInt(location.range.start.line);
    }
}

void addNode(ValueBuilder& out, const Node& node, const QRectF& rect, const Workspace& workspace)
{
    out.key("id").addText(node.id());
    out.key("kind").addText(idOf(node.kind));
    out.key("name").addText(node.name);
    out.key("state").addText(idOf(node.state));
    out.key("errors").addInt(node.errors);
    out.key("warnings").addInt(node.warnings);
    out.key("x").addFloat(rect.center().x());
    out.key("y").addFloat(rect.center().y());
    out.key("width").addFloat(rect.width());
    out.key("height").addFloat(rect.height());
    if (!node.pack.isEmpty())
        out.key("pack").addText(node.pack);
    addPlace(out, node.location, workspace);
}

void addEdge(ValueBuilder& out, const Scene& scene, size_t index, const Workspace& workspace)
{
    const Edge& edge = scene.graph.edges[index];
    out.key("from").addText(scene.graph.nodes[edge.from].id());
    out.key("to").addText(scene.graph.nodes[edge.to].id());
    out.key("kind").addText(idOf(edge.kind));
    out.key("state").addText(idOf(edge.state));
    addPlace(out, edge.location, workspace);
    const size_t sites = out.key("sites").open(Json::Array);
    for (const Site& site : edge.sites) {
        const size_t object = out.open(Json::Object);
        out.key("name").addText(site.name);
        addPlace(out, site.location, workspace);
        out.close(object);
    }
    out.close(sites);
    const size_t curve = out.key("curve").open(Json::Array);
    for (const QPointF& point : scene.edgeShapes[index].curve) {
        const size_t coordinates = out.open(Json::Array);
        out.addFloat(rounded(point.x()));
        out.addFloat(rounded(point.y()));
        out.close(coordinates);
    }
    out.close(curve);
}

/// An array with an object on each line.
void appendObjects(std::string& json, size_t count, auto addMembers)
{
    ValueBuilder out;
    json += '[';
    for (size_t index = 0; index < count; ++index) {
        out.clear();
        const size_t object = out.open(Json::Object);
        addMembers(out, index);
        out.close(object);
        json += index == 0 ? "\n" : ",\n";
        out.view().appendJson(json);
    }
    json += "\n]";
}

class SvgCanvas : public Canvas {
public:
    explicit SvgCanvas(QXmlStreamWriter& xml) : m_xml(xml) {}

    void box(const QRectF& rect, double radius, Colour fill, const Pen& pen) override
    {
        m_xml.writeEmptyElement(u"rect"_s);
        m_xml.writeAttribute(u"x"_s, number(rect.x()));
        m_xml.writeAttribute(u"y"_s, number(rect.y()));
        m_xml.writeAttribute(u"width"_s, number(rect.width()));
        m_xml.writeAttribute(u"height"_s, number(rect.height()));
        m_xml.writeAttribute(u"rx"_s, number(std::min(radius, rect.height() / 2)));
        paint(fill, pen);
    }

    void polygon(std::span<const QPointF> points, Colour fill, const Pen& pen) override
    {
        path(points, u'L', fill, pen);
    }

    void curve(std::span<const QPointF> bezier, const Pen& pen) override { path(bezier, u'C', 0, pen); }

    void text(const QRectF& rect, Qt::AlignmentFlag align, const QString& text, Font font, Colour colour) override
    {
        m_xml.writeStartElement(u"text"_s);
        m_xml.writeAttribute(u"x"_s, number(align == Qt::AlignLeft ? rect.left() : rect.center().x()));
        m_xml.writeAttribute(u"y"_s, number(rect.center().y() + font.baseline()));
        if (align != Qt::AlignLeft)
            m_xml.writeAttribute(u"text-anchor"_s, u"middle"_s);
        m_xml.writeAttribute(u"font-size"_s, number(font.pixels));
        m_xml.writeAttribute(u"font-weight"_s, number(font.weight));
        paint(colour, {});
        m_xml.writeCharacters(printable(text));
        m_xml.writeEndElement();
    }

private:
    void path(std::span<const QPointF> points, QChar command, Colour fill, const Pen& pen)
    {
        QString data = u'M' + pair(points[0]) + u' ' + command;
        for (const QPointF& point : points.subspan(1))
            data += u' ' + pair(point);
        m_xml.writeEmptyElement(u"path"_s);
        m_xml.writeAttribute(u"d"_s, fill == 0 ? data : data + u" Z"_s);
        paint(fill, pen);
    }

    void paint(Colour fill, const Pen& pen)
    {
        m_xml.writeAttribute(u"fill"_s, fill == 0 ? u"none"_s : hex(fill));
        if (fill != 0 && fill >> 24 != 0xff)
            m_xml.writeAttribute(u"fill-opacity"_s, number((fill >> 24) / 255.0));
        if (pen.colour == 0)
            return;
        m_xml.writeAttribute(u"stroke"_s, hex(pen.colour));
        m_xml.writeAttribute(u"stroke-width"_s, number(pen.width));
        QStringList dashes;
        for (const double length : pen.pattern())
            dashes << number(length);
        if (!dashes.isEmpty())
            m_xml.writeAttribute(u"stroke-dasharray"_s, dashes.join(u' '));
    }

    QXmlStreamWriter& m_xml;
};

} // namespace

QByteArray toJson(const Scene& scene, const Workspace& workspace)
{
    std::string json =
        uR"({"width":%1,"height":%2,"nodes":)"_s.arg(number(scene.size.width()), number(scene.size.height()))
            .toStdString();
    appendObjects(json, scene.graph.nodes.size(), [&](ValueBuilder& out, size_t index) {
        addNode(out, scene.graph.nodes[index], scene.nodeShapes[index].rect, workspace);
    });
    json += R"(,"edges":)";
    appendObjects(json, scene.graph.edges.size(),
                  [&](ValueBuilder& out, size_t index) { addEdge(out, scene, index, workspace); });
    return QByteArray::fromStdString(json += "}\n");
}

QByteArray toDot(const Scene& scene, const Look& look)
{
    const Graph& graph = scene.graph;
    QString text = u"digraph mods {\n  rankdir=%1;\n  node [fontname=\"Inter\", fontsize=12];\n"_s.arg(
        scene.direction == layout::Direction::LeftToRight ? u"LR" : u"TB");
    for (size_t index = 0; index < graph.nodes.size(); ++index) {
        const Node& node = graph.nodes[index];
        if (!look.layers.shows(node))
            continue;
        const QStringList shapes{u"box"_s, u"ellipse"_s, u"hexagon"_s, u"folder"_s};
        const QPointF centre = scene.nodeShapes[index].rect.center();
        // Graphviz reads entities such as "&lt;" even in a plain label.
        text += u"  %1 [label=%2, shape=%3, style=\"%4\", color=\"%5\", pos=\"%6\"];\n"_s.arg(
            quoted(node.id()), quoted(QString(node.name).replace(u'&', u"&amp;"_s)), shapes[int(node.kind)],
            node.state == Node::State::Present ? u"solid" : u"dashed", hex(toneOf(node, look.palette)),
            pair({centre.x(), scene.size.height() - centre.y()}));
    }
    for (const Edge& edge : graph.edges) {
        if (!graph.shows(look.layers, edge))
            continue;
        const QStringList heads{u"dot"_s, u"normal"_s, u"empty"_s, u"vee"_s, u"vee"_s, u"tee"_s};
        const QStringList styles{u"solid"_s, u"dashed"_s, u"dotted"_s, u"dashed,bold"_s};
        const QString label = edge.state == Edge::State::Met ? QString() : u", xlabel="_s + idOf(edge.state);
        text += u"  %1 -> %2 [class=%3, arrowhead=%4, style=\"%5\", color=\"%6\"%7];\n"_s.arg(
            quoted(graph.nodes[edge.upstream()].id()), quoted(graph.nodes[edge.downstream()].id()), idOf(edge.kind),
            heads[int(edge.kind)], styles[int(penOf(edge, look.palette).dash)], hex(colourOf(edge, look.palette)),
            label);
    }
    return (text + u"}\n"_s).toUtf8();
}

QByteArray toSvg(const Scene& scene, const Look& look)
{
    const Page page(scene, look);
    const QRectF bounds = page.bounds();
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement(u"svg"_s);
    xml.writeDefaultNamespace(u"http://www.w3.org/2000/svg"_s);
    xml.writeAttribute(u"width"_s, number(bounds.width()));
    xml.writeAttribute(u"height"_s, number(bounds.height()));
    xml.writeAttribute(u"viewBox"_s, pair(bounds.topLeft()) + u',' + pair({bounds.width(), bounds.height()}));
    xml.writeAttribute(u"font-family"_s, u"Inter, Helvetica, Arial, sans-serif"_s);
    xml.writeAttribute(u"stroke-linecap"_s, u"round"_s);
    xml.writeAttribute(u"stroke-linejoin"_s, u"round"_s);
    SvgCanvas canvas(xml);
    page.draw(canvas);
    xml.writeEndDocument();
    return bytes;
}

} // namespace mortise::graph
