// The words that modellers use for the parts of a car, folded as spelling.hpp folds names. They are
// in English, German, French, Spanish, Portuguese, Italian, Dutch, Polish, Russian, Chinese and
// Japanese.
#pragma once

#include <array>

#include "cook/guess/words.hpp"

namespace wreck::cook::word {

struct Entry {
    Words meaning;
    std::string_view spellings;  // between spaces; one may span two words of a name
};

inline constexpr auto vocabulary = std::to_array<Entry>({
    {door,
     "door tur tuer ture turen porte portiere puerta porta sportello portiera deur drzwi dver "
     "дверь двери 车门 ドア"},
    {hood | at_nose,
     "hood bonnet frunk haube motorhaube capot capo cofano motorkap maska kapot "
     "капот 引擎盖 发动机盖 ボンネット"},
    {trunk | at_tail,
     "trunk boot hatch tailgate liftgate decklid bootlid kofferraum heckklappe "
     "coffre hayon maletero cajuela portamala portamalas bagagliaio baule kofferbak "
     "bagaznik bagazhnik bagajnik багажник 后备箱 トランク"},
    {bumper,
     "bumper bump bullbar stossstange stossfanger parechoc parechocs parachoque parachoques "
     "paragolpes defensa paraurti zderzak bamper бампер 保险杠 バンパー"},
    {mirror,
     "mirror rearview wingmirror spiegel aussenspiegel retroviseur espejo retrovisor espelho "
     "specchio specchietto lusterko zerkalo зеркало зеркала 后视镜 ミラー"},
    {spoiler,
     "spoiler splitter diffuser aileron aleron aerofolio alettone спойлер 尾翼 スポイラー"},
    {spoiler | at_tail, "heckflugel ducktail"},
    {wing, "wing"},
    {exhaust | at_tail,
     "exhaust muffler tailpipe silencer auspuff echappement escape escapamento "
     "scarico marmitta uitlaat wydech glushitel глушитель выхлоп 排气 マフラー"},
    {panel,
     "fender mudguard mudflap skirt sideskirt kotflugel aile guardabarros paralama "
     "parafango spatbord blotnik krylo крыло 翼子板 フェンダー"},
    {panel | decal,
     "license licence numberplate licenseplate licenceplate numplate kennzeichen "
     "nummernschild matricula placa targa 车牌"},
    {panel | at_nose | plastic, "grill grille kuhlergrill calandre parrilla"},
    {glass,
     "glass glasses window pane sunroof quarterlight glas fenster scheibe vitre verre vidrio "
     "cristal ventana vidro janela vetro vetri finestrino ruit szyba szyby steklo stekla okno "
     "стекло стекла окно 玻璃 车窗 ガラス"},
    {glass | at_nose,
     "windshield windscreen windschutzscheibe parebrise parabrisa parabrisas "
     "parabrezza voorruit лобовое 挡风"},
    {light,
     "light lamp lens indicator blinker turnsignal signal foglight drl highbeam lowbeam licht "
     "leuchte leuchten lampe feu feux clignotant luz luces luzes intermitente pisca lanterna "
     "luce luci fanale fanali freccia lampa swiatla fonar фонарь фонари 车灯 ライト ランプ"},
    {light | at_nose,
     "headlight headlamp scheinwerfer phare faro farol farois fari koplamp fara "
     "fary фара фары 大灯"},
    {light | at_tail,
     "taillight taillamp tailight brakelight stoplight reverselight rucklicht "
     "ruckleuchte achterlicht 尾灯"},
    {wheel,
     "wheel whl rim hubcap rad rader felge felgen roue jante rueda llanta roda aro ruota "
     "ruote cerchio cerchi wiel velg kolo felga koleso kolesa колесо колеса 车轮 轮毂 ホイール"},
    {wheel | rubber,
     "tire tyre tread reifen pneu neumatico pneumatico opona shina шина 轮胎 タイヤ"},
    {fan, "fan propeller lufter ventilateur ventilador ventola вентилятор 风扇"},
    {front,
     "front frnt fl fr lf rf vorn vorne vorder avant delantero delantera frontal frente "
     "dianteiro dianteira anteriore voor przod pered передний передняя переднее перед 前轮 "
     "フロント"},
    {rear,
     "rear back rl rr lr bl br lb rb hinten hinter heck arriere trasero trasera tras traseiro "
     "traseira posteriore achter tyl zad задний задняя заднее зад 后轮 リア"},
    {at_nose, "head nose radiator"},
    {at_tail, "tail reverse towbar"},
    {inside,
     "interior int inside inner cockpit dash dashboard gauge console pedal innen innenraum "
     "interieur interno interni salon салон 内饰"},
    {inside | fabric,
     "seat sitz sitze siege asiento assento banco sedile sedili stoel fotel "
     "сиденье 座椅 シート"},
    {steering, "steering steer lenkrad volant volante stuur kierownica rul руль 方向盘 ハンドル"},
    {brake | metal,
     "brake caliper calliper rotor bremse bremsscheibe frein etrier freno freio "
     "суппорт 刹车 ブレーキ"},
    {surround, "frame trim arch arches well house housing liner wiper base border rahmen"},
    {surround | rubber, "gasket seal"},
    {opening, "sill jamb floor bay step"},
    {proxy, "collision collider colonly convcolonly hitbox hitmesh ucx ubx usp ucp colmesh proxy"},
    {body,
     "body bodywork shell exterior karosserie carrosserie carroceria carrozzeria kuzov кузов "
     "车身 ボディ"},
    {paint,
     "paint painted carpaint livery lack autolack peinture pintura vernice lakier kraska "
     "краска 车漆"},
    {metal,
     "metal chrome chrom steel iron alloy aluminium aluminum brass mechanical engine "
     "underbody underside undercarriage stahl metall acier cromo cromado acero хром металл 金属"},
    {plastic, "plastic carbon plastik kunststoff plastique plastico plastica пластик 塑料"},
    {rubber, "rubber gummi caoutchouc goma caucho borracha gomma guma rezina резина 橡胶 ゴム"},
    {fabric,
     "fabric cloth leather tissue carpet floormat canvas upholstery alcantara suede stoff "
     "leder tissu cuir tela cuero couro tecido pelle кожа ткань 皮革"},
    {wood, "wood holz bois madera madeira legno дерево"},
    {decal, "decal sticker logo badge emblem shadow"},
    {spare, "spare reserve ersatzrad secours repuesto estepe scorta zapaska запаска 备胎"},
    {vehicle,
     "car vehicle van minivan sedan saloon coupe suv pickup taxi police ambulance jeep wagon "
     "hatchback voiture coche carro"},
    {vehicle | truck,
     "truck lorry firetruck lkw camion caminhao vrachtwagen ciezarowka gruzovik грузовик 卡车 "
     "トラック"},
    {vehicle | bus, "bus minibus schoolbus autobus omnibus onibus avtobus автобус 公交 巴士 バス"},
    {vehicle | racer, "formula kart gokart indycar openwheel monoposto monoplaza"},
    {vehicle | bike,
     "bike motorbike motorcycle scooter moped motorrad moto motocicleta motocykl мотоцикл 摩托 "
     "バイク"},
    {vehicle | trailer,
     "trailer semitrailer anhanger auflieger remorque remolque reboque rimorchio aanhanger "
     "przyczepa naczepa pricep прицеп 拖车 トレーラー"},
    // These mean nothing, but let a run of letters be read as words, or stop a wrong reading.
    {0,
     "l r black panel left right side main lid cover handle top fog color colour mat "
     "mesh "
     "geo obj links rechts lightgrey lightgray lightblue lightgreen lightbrown lightmetal "
     "lightwood lightmap fiberglass fibreglass seatback backrest headrest fastback "
     "bumpmap"},
});

}  // namespace wreck::cook::word
